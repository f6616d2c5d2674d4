package dev.armature.batch.v20250601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ArgsMarks.Required;
import java.util.List;
import org.immutables.value.Value;

/** The ports on which single nodes can be reached from outside. */
@Value.Immutable
public abstract class PoolEndpointConfigurationArgs extends InputArgs {
    PoolEndpointConfigurationArgs() {}

    /** These forwarded ports, one to five of them. */
    public static PoolEndpointConfigurationArgs of(InboundNatPoolArgs... natPools) {
        return builder().addInboundNatPools(natPools).build();
    }

    /** The forwarded ports, one to five of them. */
    @Required
    public abstract List<InboundNatPoolArgs> inboundNatPools();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutablePoolEndpointConfigurationArgs.Builder {
        Builder() {}
    }
}
