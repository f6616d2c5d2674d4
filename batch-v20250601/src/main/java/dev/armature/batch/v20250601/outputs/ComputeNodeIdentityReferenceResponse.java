package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.ComputeNodeIdentityReferenceArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** Picks one of the pool's managed identities for a node to act as. */
@Value.Immutable
public abstract class ComputeNodeIdentityReferenceResponse extends OutputType {
    ComputeNodeIdentityReferenceResponse() {}

    /** The resource id of a user-assigned identity that the pool has. */
    public abstract Optional<String> resourceId();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ComputeNodeIdentityReferenceArgs toArgs() {
        return asArgs(ComputeNodeIdentityReferenceArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableComputeNodeIdentityReferenceResponse.Builder {
        Builder() {}
    }
}
