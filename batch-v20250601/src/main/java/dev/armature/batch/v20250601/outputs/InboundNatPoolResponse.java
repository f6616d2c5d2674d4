package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.InboundEndpointProtocol;
import dev.armature.batch.v20250601.inputs.InboundNatPoolArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** Forwards a range of public ports to one port on the nodes, a public port for each node. */
@Value.Immutable
public abstract class InboundNatPoolResponse extends OutputType {
    InboundNatPoolResponse() {}

    /** A name that is unique in the pool: up to 77 letters, digits, underscores, dots and hyphens. */
    @ItemKey
    public abstract Optional<String> name();

    /** TCP or UDP. */
    public abstract Optional<InboundEndpointProtocol> protocol();

    /** The port on each node: 1 to 65535 but not 29876 or 29877, and unique in the pool. */
    public abstract Optional<Integer> backendPort();

    /** The first public port, from 1. The range must stay clear of 50000 to 55000 and of other ranges. */
    public abstract Optional<Integer> frontendPortRangeStart();

    /** The last public port, up to 65534. Allow at least 40 ports. */
    public abstract Optional<Integer> frontendPortRangeEnd();

    /** Who may connect; with no rules, anyone may. A pool can have 25 in all. */
    public abstract List<NetworkSecurityGroupRuleResponse> networkSecurityGroupRules();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final InboundNatPoolArgs toArgs() {
        return asArgs(InboundNatPoolArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableInboundNatPoolResponse.Builder {
        Builder() {}
    }
}
