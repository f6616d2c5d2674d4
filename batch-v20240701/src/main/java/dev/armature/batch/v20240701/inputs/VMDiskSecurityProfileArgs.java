package dev.armature.batch.v20240701.inputs;

import dev.armature.batch.v20240701.enums.SecurityEncryptionTypes;
import dev.armature.core.InputArgs;
import java.util.Optional;
import org.immutables.value.Value;

/** The encryption of a confidential virtual machine's disk. */
@Value.Immutable
public abstract class VMDiskSecurityProfileArgs extends InputArgs {
    VMDiskSecurityProfileArgs() {}

    /** What is protected. */
    public abstract Optional<SecurityEncryptionTypes> securityEncryptionType();

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return copyInto(builder());
    }

    /** An empty builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds {@link VMDiskSecurityProfileArgs}. */
    public static final class Builder extends ImmutableVMDiskSecurityProfileArgs.Builder {
        Builder() {}
    }
}
