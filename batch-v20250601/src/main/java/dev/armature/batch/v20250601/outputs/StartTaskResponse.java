package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.StartTaskArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** A command that each node runs when it joins the pool or restarts. */
@Value.Immutable
public abstract class StartTaskResponse extends OutputType {
    StartTaskResponse() {}

    /** The command, which no shell runs. */
    @Sensitive
    public abstract Optional<String> commandLine();

    /** The files downloaded before it starts. */
    public abstract List<ResourceFileResponse> resourceFiles();

    /** Its environment variables. */
    public abstract List<EnvironmentSettingResponse> environmentSettings();

    /** Who it runs as; the service's default is an automatic user without administrator rights. */
    public abstract Optional<UserIdentityResponse> userIdentity();

    /** Whether a node takes no tasks until this has succeeded; the service's default is true. */
    public abstract Optional<Boolean> waitForSuccess();

    /** How many more tries follow a failure, or -1 for no limit; the service's default is 0. */
    public abstract Optional<Integer> maxTaskRetryCount();

    /** The container to run it in, on a pool that has a container configuration. */
    public abstract Optional<TaskContainerSettingsResponse> containerSettings();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final StartTaskArgs toArgs() {
        return asArgs(StartTaskArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableStartTaskResponse.Builder {
        Builder() {}
    }
}
