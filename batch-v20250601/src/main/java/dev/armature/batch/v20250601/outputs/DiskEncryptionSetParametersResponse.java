package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.DiskEncryptionSetParametersArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** A disk encryption set, which holds your key. Only for an account in user subscription mode. */
@Value.Immutable
public abstract class DiskEncryptionSetParametersResponse extends OutputType {
    DiskEncryptionSetParametersResponse() {}

    /** Its resource id, in the Batch account's subscription. */
    public abstract Optional<String> id();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final DiskEncryptionSetParametersArgs toArgs() {
        return asArgs(DiskEncryptionSetParametersArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableDiskEncryptionSetParametersResponse.Builder {
        Builder() {}
    }
}
