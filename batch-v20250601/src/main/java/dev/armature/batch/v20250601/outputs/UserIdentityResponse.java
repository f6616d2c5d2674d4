package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.UserIdentityArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** Who a task runs as. Exactly one of the two is set. */
@Value.Immutable
public abstract class UserIdentityResponse extends OutputType {
    UserIdentityResponse() {}

    /** An account that Batch creates. */
    public abstract Optional<AutoUserSpecificationResponse> autoUser();

    /** The name of one of the pool's user accounts. */
    public abstract Optional<String> userName();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final UserIdentityArgs toArgs() {
        return asArgs(UserIdentityArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUserIdentityResponse.Builder {
        Builder() {}
    }
}
