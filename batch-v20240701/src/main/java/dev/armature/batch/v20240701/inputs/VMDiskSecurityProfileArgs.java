package dev.armature.batch.v20240701.inputs;

import dev.armature.batch.v20240701.enums.SecurityEncryptionTypes;
import dev.armature.core.InputArgs;
import java.util.Optional;
import org.immutables.value.Value;

/** The encryption of a confidential virtual machine's disk. */
@Value.Immutable
public abstract class VMDiskSecurityProfileArgs extends InputArgs {
    VMDiskSecurityProfileArgs() {}

    /** What is protected. A confidential virtual machine's OS disk needs this, and no other may have it. */
    public abstract Optional<SecurityEncryptionTypes> securityEncryptionType();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableVMDiskSecurityProfileArgs.Builder {
        Builder() {}
    }
}
