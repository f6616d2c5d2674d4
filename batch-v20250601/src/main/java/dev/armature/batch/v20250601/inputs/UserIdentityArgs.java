package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.ElevationLevel;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.OneOf;
import java.util.Optional;
import org.immutables.value.Value;

/** Who a task runs as. Exactly one of the two is set. */
@Value.Immutable
@OneOf
public abstract class UserIdentityArgs extends InputArgs {
    UserIdentityArgs() {}

    /** An automatic user with administrator rights. */
    public static UserIdentityArgs admin() {
        return automatic(ElevationLevel.ADMIN);
    }

    /** An automatic user without administrator rights. */
    public static UserIdentityArgs nonAdmin() {
        return automatic(ElevationLevel.NON_ADMIN);
    }

    /** One of the pool's user accounts. */
    public static UserIdentityArgs named(String userName) {
        return builder().userName(userName).build();
    }

    private static UserIdentityArgs automatic(ElevationLevel rights) {
        return builder()
                .autoUser(AutoUserSpecificationArgs.builder()
                        .elevationLevel(rights)
                        .build())
                .build();
    }

    /** An account that Batch creates, in place of a {@link #userName()}. */
    public abstract Optional<AutoUserSpecificationArgs> autoUser();

    /** The name of one of the pool's user accounts, in place of an {@link #autoUser()}. */
    public abstract Optional<String> userName();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUserIdentityArgs.Builder {
        Builder() {}
    }
}
