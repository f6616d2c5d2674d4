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

    /** Forwards a range of at least 40 public TCP ports to one port on the nodes. With no rules, anyone may connect. */
    public static InboundNatPoolArgs tcp(
            String name,
            int backendPort,
            int firstPublicPort,
            int lastPublicPort,
            NetworkSecurityGroupRuleArgs... rules) {
        return builder()
                .name(name)
                .protocol(InboundEndpointProtocol.TCP)
                .backendPort(backendPort)
                .frontendPortRangeStart(firstPublicPort)
                .frontendPortRangeEnd(lastPublicPort)
                .addNetworkSecurityGroupRules(rules)
                .build();
    }

    /** Does as {@link #tcp}, for UDP. */
    public static InboundNatPoolArgs udp(
            String name,
            int backendPort,
            int firstPublicPort,
            int lastPublicPort,
            NetworkSecurityGroupRuleArgs... rules) {
        return tcp(name, backendPort, firstPublicPort, lastPublicPort, rules).toBuilder()
                .protocol(InboundEndpointProtocol.UDP)
                .build();
    }

    /**
     * A name that is unique in the pool: 1 to 77 letters, digits, underscores, dots and hyphens. It starts with a
     * letter or digit, and ends with one or an underscore.
     */
    @ItemKey
    public abstract String name();

    /** TCP or UDP. */
    public abstract InboundEndpointProtocol protocol();

    /**
     * The port on each node: 1 to 65535 but not the reserved 29876 or 29877, and unique in the pool. For 22 or 3389,
     * add a rule that limits who may connect.
     */
    public abstract int backendPort();

    /**
     * The first public port, 1 to 65534. The range must stay clear of the reserved 50000 to 55000, and of other ranges.
     */
    public abstract int frontendPortRangeStart();

    /**
     * The last public port, up to 65534. The range needs at least 40 ports, and none of the reserved 50000 to 55000.
     */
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
