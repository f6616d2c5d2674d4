package dev.armature.batch.v20240701.inputs;

import dev.armature.batch.v20240701.enums.CachingType;
import dev.armature.batch.v20240701.enums.StorageAccountType;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** An empty disk attached to every node. It must be formatted before use. */
@Value.Immutable
public abstract class DataDiskArgs extends InputArgs {
    DataDiskArgs() {}

    /** The slot, 0 to 63, unique in the pool. */
    @ItemKey
    public abstract int lun();

    /** The size in gigabytes, above 0. */
    public abstract int diskSizeGB();

    /** Host caching; the service's default is {@code None}. */
    @Default("None")
    public abstract Optional<CachingType> caching();

    /** The storage tier; the service's default is {@code Standard_LRS}. */
    @Default("Standard_LRS")
    public abstract Optional<StorageAccountType> storageAccountType();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableDataDiskArgs.Builder {
        Builder() {}
    }
}
