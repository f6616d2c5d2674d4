package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.DiskCustomerManagedKeyArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** A key of your own, in Key Vault, that encrypts the disks of the nodes. */
@Value.Immutable
public abstract class DiskCustomerManagedKeyResponse extends OutputType {
    DiskCustomerManagedKeyResponse() {}

    /** The key's URL, which must end in its version. */
    public abstract Optional<String> keyUrl();

    /** Whether the disks follow the key's newest version; the service's default is false. */
    public abstract Optional<Boolean> rotationToLatestKeyVersionEnabled();

    /** Which of the pool's identities reads the key. */
    public abstract Optional<ComputeNodeIdentityReferenceResponse> identityReference();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final DiskCustomerManagedKeyArgs toArgs() {
        return asArgs(DiskCustomerManagedKeyArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableDiskCustomerManagedKeyResponse.Builder {
        Builder() {}
    }
}
