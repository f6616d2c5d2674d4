package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.Optional;
import org.immutables.value.Value;

/** Picks one of the pool's managed identities for a node to act as. */
@Value.Immutable
public abstract class ComputeNodeIdentityReferenceArgs extends InputArgs {
    ComputeNodeIdentityReferenceArgs() {}

    /** The user-assigned identity with this resource id, which the pool must have. */
    public static ComputeNodeIdentityReferenceArgs of(String resourceId) {
        return builder().resourceId(resourceId).build();
    }

    /** The resource id of a user-assigned identity that the pool has. */
    @SameDespite(CASE)
    public abstract Optional<String> resourceId();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableComputeNodeIdentityReferenceArgs.Builder {
        Builder() {}
    }
}
