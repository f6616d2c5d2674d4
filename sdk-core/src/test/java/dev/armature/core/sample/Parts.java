package dev.armature.core.sample;

import dev.armature.core.InputArgs;
import dev.armature.core.JsonObject;
import dev.armature.core.OutputType;
import dev.armature.core.Secret;
import dev.armature.core.common.ErrorDetailResponse;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Octal;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import dev.armature.core.internal.marks.WireMarks.Wire;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The blocks of a farm. Most serve its arguments and its response alike. */
public final class Parts {
    private Parts() {}

    @Value.Immutable
    public abstract static class StartTask extends OutputType {
        @Sensitive
        public abstract Optional<String> commandLine();

        public abstract Optional<Integer> maxTaskRetryCount();

        public abstract List<ResourceFile> resourceFiles();

        public abstract Optional<Boolean> waitForSuccess();

        public abstract Optional<User> userIdentity();

        public abstract Optional<ContainerSettings> containerSettings();
    }

    @Value.Immutable
    public abstract static class ResourceFile extends OutputType {
        @ItemKey
        public abstract Optional<String> filePath();

        @Octal
        public abstract Optional<String> fileMode();
    }

    @Value.Immutable
    public abstract static class ContainerSettings extends OutputType {
        public abstract Optional<Registry> registry();

        public abstract Optional<List<String>> bindMounts();
    }

    @Value.Immutable
    public abstract static class Registry extends OutputType {
        @Wire("username")
        public abstract Optional<String> userName();

        public abstract Optional<Secret> password();

        public static Builder builder() {
            return new Builder();
        }

        public static final class Builder extends ImmutableRegistry.Builder {}
    }

    @Value.Immutable
    public abstract static class Extension extends OutputType {
        public abstract Optional<JsonObject> settings();
    }

    @Value.Immutable
    public abstract static class ScaleSettings extends OutputType {
        public static ScaleSettings fixed(int nodes) {
            return builder()
                    .fixedScale(FixedScale.builder().targetDedicatedNodes(nodes).build())
                    .build();
        }

        public abstract Optional<FixedScale> fixedScale();

        public static Builder builder() {
            return new Builder();
        }

        public static final class Builder extends ImmutableScaleSettings.Builder {}
    }

    @Value.Immutable
    public abstract static class FixedScale extends OutputType {
        public abstract Optional<Integer> targetDedicatedNodes();

        public abstract Optional<Integer> targetLowPriorityNodes();

        public abstract Optional<Duration> resizeTimeout();

        public static Builder builder() {
            return new Builder();
        }

        public static final class Builder extends ImmutableFixedScale.Builder {}
    }

    @Value.Immutable
    public abstract static class AutoScaleRun extends OutputType {
        public abstract Optional<Instant> evaluationTime();

        public abstract Optional<ErrorDetailResponse> error();
    }

    @Value.Immutable
    public abstract static class Item extends OutputType {
        @ItemKey
        public abstract Optional<String> name();

        public abstract Optional<String> value();
    }

    @Value.Immutable
    public abstract static class ItemArgs extends InputArgs {
        @ItemKey
        public abstract String name();

        public abstract String value();

        public static Builder builder() {
            return new Builder();
        }

        public static final class Builder extends ImmutableItemArgs.Builder {}
    }

    @Value.Immutable
    public abstract static class User extends OutputType {
        @ItemKey
        public abstract Optional<String> name();

        public abstract Optional<Secret> password();

        public abstract Optional<Secret> sshPrivateKey();
    }

    @Value.Immutable
    public abstract static class UserArgs extends InputArgs {
        @ItemKey
        public abstract String name();

        public abstract Secret password();

        public abstract Optional<Secret> sshPrivateKey();
    }

    @Value.Immutable
    public abstract static class DiskArgs extends InputArgs {
        public abstract int lun();

        public abstract int diskSizeGB();

        public abstract Optional<Caching> caching();

        public static Builder builder() {
            return new Builder();
        }

        public static final class Builder extends ImmutableDiskArgs.Builder {}
    }
}
