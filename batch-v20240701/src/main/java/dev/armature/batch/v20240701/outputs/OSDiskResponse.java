package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.CachingType;
import dev.armature.batch.v20240701.inputs.OSDiskArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** The disk that a node boots from. */
@Value.Immutable
public abstract class OSDiskResponse extends OutputType {
    OSDiskResponse() {}

    /** The size in gigabytes, if not the image's own. */
    public abstract Optional<Integer> diskSizeGB();

    /** Host caching. */
    public abstract Optional<CachingType> caching();

    /** The storage tier and encryption of a disk kept in Azure Storage. */
    public abstract Optional<ManagedDiskResponse> managedDisk();

    /** Keeps the disk on the host instead of in Azure Storage. */
    public abstract Optional<DiffDiskSettingsResponse> ephemeralOSDiskSettings();

    /** Whether Write Accelerator is on, which few machine sizes offer. */
    public abstract Optional<Boolean> writeAcceleratorEnabled();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final OSDiskArgs toArgs() {
        return asArgs(OSDiskArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableOSDiskResponse.Builder {
        Builder() {}
    }
}
