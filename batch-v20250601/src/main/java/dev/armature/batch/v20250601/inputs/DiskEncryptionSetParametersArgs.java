package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import org.immutables.value.Value;

/** A disk encryption set, which holds your key. Only for an account in user subscription mode. */
@Value.Immutable
public abstract class DiskEncryptionSetParametersArgs extends InputArgs {
    DiskEncryptionSetParametersArgs() {}

    /** Its resource id, in the Batch account's subscription. */
    @SameDespite(CASE)
    public abstract String id();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableDiskEncryptionSetParametersArgs.Builder {
        Builder() {}
    }
}
