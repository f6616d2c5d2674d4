package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.InboundEndpointProtocol;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import org.immutables.value.Value;

/** Forwards a range of public ports to one port on the nodes, a public port for each node. */
@Value.Immutable
public abstract class InboundNatPoolArgs extends InputArgs {
    InboundNatPoolArgs() {}

    /** A name that is unique in the pool: up to 77 letters, digits, underscores, dots and hyphens. */
    @ItemKey
    public abstract String name();

    /** TCP or UDP. */
    public abstract InboundEndpointProtocol protocol();

    /** The port on each node: 1 to 65535 but not 29876 or 29877, and unique in the pool. */
    public abstract int backendPort();

    /** The first public port, from 1. The range must stay clear of 50000 to 55000 and of other ranges. */
    public abstract int frontendPortRangeStart();

    /** The last public port, up to 65534. Allow at least 40 ports. */
    public abstract int frontendPortRangeEnd();

    /** Who may connect; with no rules, anyone may. A pool can have 25 in all. */
    public abstract List<NetworkSecurityGroupRuleArgs> networkSecurityGroupRules();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableInboundNatPoolArgs.Builder {
        Builder() {}
    }
}
