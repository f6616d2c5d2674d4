package dev.armature.batch.v20240701.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.OneOf;
import java.util.Optional;
import org.immutables.value.Value;

/** Who a task runs as. Exactly one of the two is set. */
@Value.Immutable
@OneOf
public abstract class UserIdentityArgs extends InputArgs {
    UserIdentityArgs() {}

    /** An account that Batch creates. */
    public abstract Optional<AutoUserSpecificationArgs> autoUser();

    /** The name of one of the pool's user accounts. */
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
