package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.batch.v20250601.enums.DynamicVNetAssignmentScope;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.Optional;
import org.immutables.value.Value;

/** How a pool's nodes are connected. */
@Value.Immutable
public abstract class NetworkConfigurationArgs extends InputArgs {
    NetworkConfigurationArgs() {}

    /** Nodes in the subnet with this resource id, and the ports, if any, that are forwarded to them. */
    public static NetworkConfigurationArgs subnet(String subnetId, InboundNatPoolArgs... natPools) {
        return builder()
                .subnetId(subnetId)
                .endpointConfiguration(natPools.length == 0 ? null : PoolEndpointConfigurationArgs.of(natPools))
                .build();
    }

    /** The resource id of the nodes' subnet, in the Batch account's subscription and region. */
    @SameDespite(CASE)
    public abstract Optional<String> subnetId();

    /** Where the pool's public addresses come from, if it has any. */
    public abstract Optional<PublicIPAddressConfigurationArgs> publicIPAddressConfiguration();

    /** The ports forwarded from the pool's public addresses to the nodes. A pool with no such address can have none. */
    public abstract Optional<PoolEndpointConfigurationArgs> endpointConfiguration();

    /** Whether nodes bypass the host's virtual switch, which not every size can. Off if unset. */
    @Default("false")
    public abstract Optional<Boolean> enableAcceleratedNetworking();

    /**
     * Whether jobs get virtual networks on demand; the service's default is {@code none}. The scope {@code job} needs a
     * subnet.
     */
    @Default("none")
    public abstract Optional<DynamicVNetAssignmentScope> dynamicVnetAssignmentScope();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNetworkConfigurationArgs.Builder {
        Builder() {}
    }
}
