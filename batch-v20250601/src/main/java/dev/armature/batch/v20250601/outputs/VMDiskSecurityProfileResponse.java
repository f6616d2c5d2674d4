package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.SecurityEncryptionTypes;
import dev.armature.batch.v20250601.inputs.VMDiskSecurityProfileArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** The encryption of a confidential virtual machine's disk. */
@Value.Immutable
public abstract class VMDiskSecurityProfileResponse extends OutputType {
    VMDiskSecurityProfileResponse() {}

    /** What is protected. */
    public abstract Optional<SecurityEncryptionTypes> securityEncryptionType();

    /** Your own encryption of the OS disk and the guest state. */
    public abstract Optional<DiskEncryptionSetParametersResponse> diskEncryptionSet();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final VMDiskSecurityProfileArgs toArgs() {
        return asArgs(VMDiskSecurityProfileArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableVMDiskSecurityProfileResponse.Builder {
        Builder() {}
    }
}
