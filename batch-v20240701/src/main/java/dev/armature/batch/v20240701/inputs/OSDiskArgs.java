package dev.armature.batch.v20240701.inputs;

import dev.armature.batch.v20240701.enums.CachingType;
import dev.armature.core.InputArgs;
import java.util.Optional;
import org.immutables.value.Value;

/** The disk that a node boots from. */
@Value.Immutable
public abstract class OSDiskArgs extends InputArgs {
    OSDiskArgs() {}

    /** The size in gigabytes, above 0, if not the image's own. */
    public abstract Optional<Integer> diskSizeGB();

    /** Host caching. An ephemeral disk takes only {@code ReadOnly}. */
    public abstract Optional<CachingType> caching();

    /** The storage tier and encryption of a disk kept in Azure Storage. */
    public abstract Optional<ManagedDiskArgs> managedDisk();

    /** Keeps the disk on the host instead of in Azure Storage. */
    public abstract Optional<DiffDiskSettingsArgs> ephemeralOSDiskSettings();

    /** Whether Write Accelerator is on, which few machine sizes offer. */
    public abstract Optional<Boolean> writeAcceleratorEnabled();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableOSDiskArgs.Builder {
        Builder() {}
    }
}
