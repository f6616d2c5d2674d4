package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.ContainerWorkingDirectory;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The container that a start task runs in. */
@Value.Immutable
public abstract class TaskContainerSettingsArgs extends InputArgs {
    TaskContainerSettingsArgs() {}

    /** A container of this image, named as for {@code docker pull}. */
    public static TaskContainerSettingsArgs of(String imageName) {
        return builder().imageName(imageName).build();
    }

    /** The image, named as for {@code docker pull}. With no tag it is {@code :latest}. */
    public abstract String imageName();

    /** The image's registry, if the pool's container configuration does not list it. */
    public abstract Optional<ContainerRegistryArgs> registry();

    /** More arguments for {@code docker create}. */
    @Sensitive
    public abstract Optional<String> containerRunOptions();

    /** Where the command starts; the service's default is {@code TaskWorkingDirectory}. */
    @Default("TaskWorkingDirectory")
    public abstract Optional<ContainerWorkingDirectory> workingDirectory();

    /** The Batch directories that the container sees. Unset means all, and an empty list none. */
    public abstract Optional<List<ContainerHostBatchBindMountEntryArgs>> containerHostBatchBindMounts();

    @Value.Check
    TaskContainerSettingsArgs freeze() {
        return frozen(this);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableTaskContainerSettingsArgs.Builder {
        Builder() {}
    }
}
