package dev.armature.core.common;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import dev.armature.core.internal.marks.WireMarks.KeyedById;
import java.util.List;
import org.immutables.value.Value;

/** The managed identities of a resource. */
@Value.Immutable
public abstract class ManagedServiceIdentityArgs extends InputArgs {
    ManagedServiceIdentityArgs() {}

    /** One identity that Azure makes for the resource, and deletes with it. */
    public static ManagedServiceIdentityArgs systemAssigned() {
        return builder().type(ManagedServiceIdentityType.SYSTEM_ASSIGNED).build();
    }

    /** These user-assigned identities, given by resource id. */
    public static ManagedServiceIdentityArgs userAssigned(String... ids) {
        return builder()
                .type(ManagedServiceIdentityType.USER_ASSIGNED)
                .addUserAssignedIdentities(ids)
                .build();
    }

    /** Which kinds it has. */
    @Default("None")
    public abstract ManagedServiceIdentityType type();

    /** The resource ids of the user-assigned identities. List them just when the type has {@code UserAssigned}. */
    @KeyedById
    @SameDespite(CASE)
    public abstract List<String> userAssignedIdentities();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableManagedServiceIdentityArgs.Builder {
        Builder() {}
    }
}
