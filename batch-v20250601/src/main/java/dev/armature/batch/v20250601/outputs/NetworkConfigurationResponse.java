package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.DynamicVNetAssignmentScope;
import dev.armature.batch.v20250601.inputs.NetworkConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How a pool's nodes are connected. */
@Value.Immutable
public abstract class NetworkConfigurationResponse extends OutputType {
    NetworkConfigurationResponse() {}

    /** The resource id of the nodes' subnet, in the Batch account's subscription and region. */
    public abstract Optional<String> subnetId();

    /** Where the pool's public addresses come from, if it has any. */
    public abstract Optional<PublicIPAddressConfigurationResponse> publicIPAddressConfiguration();

    /** The ports forwarded from those addresses to the nodes. */
    public abstract Optional<PoolEndpointConfigurationResponse> endpointConfiguration();

    /** Whether nodes bypass the host's virtual switch, which not every size can. Off if unset. */
    public abstract Optional<Boolean> enableAcceleratedNetworking();

    /** Whether jobs get virtual networks on demand; the service's default is {@code none}. */
    public abstract Optional<DynamicVNetAssignmentScope> dynamicVnetAssignmentScope();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final NetworkConfigurationArgs toArgs() {
        return asArgs(NetworkConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNetworkConfigurationResponse.Builder {
        Builder() {}
    }
}
