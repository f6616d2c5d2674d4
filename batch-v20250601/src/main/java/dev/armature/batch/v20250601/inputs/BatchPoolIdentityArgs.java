package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.batch.v20250601.enums.PoolIdentityType;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import dev.armature.core.internal.marks.WireMarks.KeyedById;
import java.util.List;
import org.immutables.value.Value;

/** The managed identities that a pool's nodes can use. */
@Value.Immutable
public abstract class BatchPoolIdentityArgs extends InputArgs {
    BatchPoolIdentityArgs() {}

    /** These user-assigned identities, given by resource id. */
    public static BatchPoolIdentityArgs userAssigned(String... ids) {
        return builder()
                .type(PoolIdentityType.USER_ASSIGNED)
                .addUserAssignedIdentities(ids)
                .build();
    }

    /** Whether the pool has any: {@code UserAssigned} or {@code None}. */
    @Default("None")
    public abstract PoolIdentityType type();

    /** The resource ids of user-assigned identities. List them just when the type is {@code UserAssigned}. */
    @KeyedById
    @SameDespite(CASE)
    public abstract List<String> userAssignedIdentities();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableBatchPoolIdentityArgs.Builder {
        Builder() {}
    }
}
