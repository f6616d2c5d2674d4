package dev.armature.containerservice.common;

import dev.armature.core.ArmJson;
import dev.armature.core.OutputType;
import dev.armature.core.Resource;
import dev.armature.core.ResourceType;
import dev.armature.core.common.ErrorDetailResponse;
import dev.armature.core.internal.ArmType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** As much of a run as progress reads. The real models cannot be had here, because they depend on this module. */
@Value.Immutable
@Value.Style(get = "find*", jdkOnly = true, allowedClasspathAnnotations = SuppressWarnings.class)
public abstract class UpdateRun extends Resource {
    public static final ResourceType TYPE =
            ArmType.of("Microsoft.ContainerService/fleets/updateRuns", "2026-06-01", "test:UpdateRun");

    static UpdateRun fromJson(String json) {
        return ArmJson.read(json, UpdateRun.class);
    }

    public abstract Optional<Tree> status();

    public abstract Optional<String> provisioningState();

    public abstract Optional<Object> managedClusterUpdate();

    RunProgress progress() {
        return progress(Instant.now());
    }

    RunProgress progress(Instant now) {
        return RunProgress.of(this, now);
    }

    ImmutableUpdateRun.Builder toBuilder() {
        return ImmutableUpdateRun.builder().from(this);
    }

    @Value.Immutable
    public abstract static class Tree extends OutputType {
        public abstract Optional<Status> status();

        public abstract List<Stage> stages();
    }

    @Value.Immutable
    public abstract static class Stage extends OutputType {
        public abstract Optional<String> name();

        public abstract Optional<Status> status();

        public abstract List<Group> groups();

        public abstract Optional<Wait> afterStageWaitStatus();

        ImmutableStage.Builder toBuilder() {
            return ImmutableStage.builder().from(this);
        }
    }

    @Value.Immutable
    public abstract static class Group extends OutputType {
        public abstract Optional<String> name();

        public abstract Optional<Status> status();

        public abstract List<Member> members();
    }

    @Value.Immutable
    public abstract static class Member extends OutputType {
        public abstract Optional<String> name();

        public abstract Optional<Status> status();

        public abstract Optional<String> clusterResourceId();

        public abstract Optional<String> operationId();

        public abstract Optional<String> message();

        ImmutableMember.Builder toBuilder() {
            return ImmutableMember.builder().from(this);
        }
    }

    @Value.Immutable
    public abstract static class Wait extends OutputType {
        public abstract Optional<Status> status();

        public abstract Optional<Integer> waitDurationInSeconds();
    }

    @Value.Immutable
    public abstract static class Status extends OutputType {
        public abstract Optional<String> state();

        public abstract Optional<Instant> startTime();

        public abstract Optional<Instant> completedTime();

        public abstract Optional<ErrorDetailResponse> error();

        ImmutableStatus.Builder toBuilder() {
            return ImmutableStatus.builder().from(this);
        }
    }
}
