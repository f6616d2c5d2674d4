package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.NetworkSecurityGroupRuleAccess;
import dev.armature.batch.v20240701.inputs.NetworkSecurityGroupRuleArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** Allows or denies traffic to a forwarded port, by where it comes from. */
@Value.Immutable
public abstract class NetworkSecurityGroupRuleResponse extends OutputType {
    NetworkSecurityGroupRuleResponse() {}

    /** 150 to 4096, unique in the pool. The lowest number that matches wins. */
    @ItemKey
    public abstract Optional<Integer> priority();

    /** Whether matching traffic gets in. */
    public abstract Optional<NetworkSecurityGroupRuleAccess> access();

    /** The senders to match: an IP address, a CIDR block, a service tag, or {@code *} for all. */
    public abstract Optional<String> sourceAddressPrefix();

    /** The senders' ports to match, such as {@code 22} or {@code 1000-2000}; the service's default is {@code *}. */
    public abstract List<String> sourcePortRanges();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final NetworkSecurityGroupRuleArgs toArgs() {
        return asArgs(NetworkSecurityGroupRuleArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNetworkSecurityGroupRuleResponse.Builder {
        Builder() {}
    }
}
