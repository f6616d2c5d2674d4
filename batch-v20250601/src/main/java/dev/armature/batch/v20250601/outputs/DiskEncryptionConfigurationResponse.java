package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.DiskEncryptionTarget;
import dev.armature.batch.v20250601.inputs.DiskEncryptionConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** Which of a node's disks are encrypted. Not for Linux images from a Compute Gallery. */
@Value.Immutable
public abstract class DiskEncryptionConfigurationResponse extends OutputType {
    DiskEncryptionConfigurationResponse() {}

    /** The disks: on Linux the temporary disk alone, and on Windows both. A customer's key needs the OS disk. */
    public abstract List<DiskEncryptionTarget> targets();

    /** Your own key, in place of the platform's. The pool needs an identity. */
    public abstract Optional<DiskCustomerManagedKeyResponse> customerManagedKey();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final DiskEncryptionConfigurationArgs toArgs() {
        return asArgs(DiskEncryptionConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableDiskEncryptionConfigurationResponse.Builder {
        Builder() {}
    }
}
