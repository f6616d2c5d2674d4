package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.Optional;
import org.immutables.value.Value;

/** A key of your own, in Key Vault, that encrypts the disks of the nodes. */
@Value.Immutable
public abstract class DiskCustomerManagedKeyArgs extends InputArgs {
    DiskCustomerManagedKeyArgs() {}

    /** The key's URL, which must end in its version. */
    @SameDespite(CASE)
    public abstract Optional<String> keyUrl();

    /** Whether the disks follow the key's newest version; the service's default is false. */
    @Default("false")
    public abstract Optional<Boolean> rotationToLatestKeyVersionEnabled();

    /** Which of the pool's identities reads the key. */
    public abstract Optional<ComputeNodeIdentityReferenceArgs> identityReference();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableDiskCustomerManagedKeyArgs.Builder {
        Builder() {}
    }
}
