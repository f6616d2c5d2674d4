package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.CachingType;
import dev.armature.batch.v20250601.inputs.DataDiskArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ArgsMarks.Moved;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** An empty disk attached to every node. It must be formatted before use. */
@Value.Immutable
@Moved(field = "storageAccountType", into = "managedDisk")
public abstract class DataDiskResponse extends OutputType {
    DataDiskResponse() {}

    /** The slot, 0 to 63, unique in the pool. */
    @ItemKey
    public abstract Optional<Integer> lun();

    /** The size in gigabytes. */
    public abstract Optional<Integer> diskSizeGB();

    /** Host caching; the service's default is {@code None}. */
    public abstract Optional<CachingType> caching();

    /** Its storage tier, by default {@code Standard_LRS}, and its encryption. */
    public abstract Optional<ManagedDiskResponse> managedDisk();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final DataDiskArgs toArgs() {
        return asArgs(DataDiskArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableDataDiskResponse.Builder {
        Builder() {}
    }
}
