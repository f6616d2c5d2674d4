package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.PoolIdentityType;
import dev.armature.batch.v20240701.inputs.BatchPoolIdentityArgs;
import dev.armature.core.OutputType;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** The managed identities that a pool's nodes can use. */
@Value.Immutable
public abstract class BatchPoolIdentityResponse extends OutputType {
    BatchPoolIdentityResponse() {}

    /** Whether the pool has any. */
    public abstract Optional<PoolIdentityType> type();

    /** The identities, by resource id. */
    public abstract Map<String, UserAssignedIdentitiesResponse> userAssignedIdentities();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final BatchPoolIdentityArgs toArgs() {
        return asArgs(BatchPoolIdentityArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableBatchPoolIdentityResponse.Builder {
        Builder() {}
    }
}
