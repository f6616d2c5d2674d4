package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.PoolEndpointConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.List;
import org.immutables.value.Value;

/** The ports on which single nodes can be reached from outside. */
@Value.Immutable
public abstract class PoolEndpointConfigurationResponse extends OutputType {
    PoolEndpointConfigurationResponse() {}

    /** The forwarded ports, one to five of them. */
    public abstract List<InboundNatPoolResponse> inboundNatPools();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final PoolEndpointConfigurationArgs toArgs() {
        return asArgs(PoolEndpointConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutablePoolEndpointConfigurationResponse.Builder {
        Builder() {}
    }
}
