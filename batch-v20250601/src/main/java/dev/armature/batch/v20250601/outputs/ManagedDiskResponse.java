package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.StorageAccountType;
import dev.armature.batch.v20250601.inputs.ManagedDiskArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How a disk is kept in Azure Storage. */
@Value.Immutable
public abstract class ManagedDiskResponse extends OutputType {
    ManagedDiskResponse() {}

    /** The storage tier. */
    public abstract Optional<StorageAccountType> storageAccountType();

    /** The encryption that a confidential virtual machine needs, and no other may have. */
    public abstract Optional<VMDiskSecurityProfileResponse> securityProfile();

    /** Your own encryption of the disk. */
    public abstract Optional<DiskEncryptionSetParametersResponse> diskEncryptionSet();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ManagedDiskArgs toArgs() {
        return asArgs(ManagedDiskArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableManagedDiskResponse.Builder {
        Builder() {}
    }
}
