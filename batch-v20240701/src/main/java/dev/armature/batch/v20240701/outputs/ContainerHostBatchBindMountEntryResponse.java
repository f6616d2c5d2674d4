package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.ContainerHostDataPath;
import dev.armature.batch.v20240701.inputs.ContainerHostBatchBindMountEntryArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** One of a node's Batch directories, mounted in a container. */
@Value.Immutable
public abstract class ContainerHostBatchBindMountEntryResponse extends OutputType {
    ContainerHostBatchBindMountEntryResponse() {}

    /** The directory. */
    @ItemKey
    public abstract Optional<ContainerHostDataPath> source();

    /** Whether the container is kept from writing to it. */
    public abstract Optional<Boolean> isReadOnly();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ContainerHostBatchBindMountEntryArgs toArgs() {
        return asArgs(ContainerHostBatchBindMountEntryArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableContainerHostBatchBindMountEntryResponse.Builder {
        Builder() {}
    }
}
