package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.ContainerWorkingDirectory;
import dev.armature.batch.v20250601.inputs.TaskContainerSettingsArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The container that a start task runs in. */
@Value.Immutable
public abstract class TaskContainerSettingsResponse extends OutputType {
    TaskContainerSettingsResponse() {}

    /** The image, named as for {@code docker pull}. With no tag it is {@code :latest}. */
    public abstract Optional<String> imageName();

    /** The image's registry, if the pool's container configuration does not list it. */
    public abstract Optional<ContainerRegistryResponse> registry();

    /** More arguments for {@code docker create}. */
    @Sensitive
    public abstract Optional<String> containerRunOptions();

    /** Where the command starts; the service's default is {@code TaskWorkingDirectory}. */
    public abstract Optional<ContainerWorkingDirectory> workingDirectory();

    /** The Batch directories that the container sees. Unset means all, and an empty list none. */
    public abstract Optional<List<ContainerHostBatchBindMountEntryResponse>> containerHostBatchBindMounts();

    @Value.Check
    TaskContainerSettingsResponse freeze() {
        return frozen(this);
    }

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final TaskContainerSettingsArgs toArgs() {
        return asArgs(TaskContainerSettingsArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableTaskContainerSettingsResponse.Builder {
        Builder() {}
    }
}
