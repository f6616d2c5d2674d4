package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.NetworkSecurityGroupRuleAccess;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import org.immutables.value.Value;

/** Allows or denies traffic to a forwarded port, by where it comes from. */
@Value.Immutable
public abstract class NetworkSecurityGroupRuleArgs extends InputArgs {
    NetworkSecurityGroupRuleArgs() {}

    /**
     * Lets in an IP address, a CIDR block, a service tag or {@code *}. Priorities are 150 to 4096, and the lowest wins.
     */
    public static NetworkSecurityGroupRuleArgs allow(int priority, String source) {
        return of(priority, NetworkSecurityGroupRuleAccess.ALLOW, source);
    }

    /** Keeps out a source, which is as for {@link #allow}. */
    public static NetworkSecurityGroupRuleArgs deny(int priority, String source) {
        return of(priority, NetworkSecurityGroupRuleAccess.DENY, source);
    }

    private static NetworkSecurityGroupRuleArgs of(int priority, NetworkSecurityGroupRuleAccess access, String source) {
        return builder()
                .priority(priority)
                .access(access)
                .sourceAddressPrefix(source)
                .build();
    }

    /** Its rank: 150 to 4096, unique in the pool. The lowest number that matches wins. */
    @ItemKey
    public abstract int priority();

    /** Whether matching traffic gets in. */
    public abstract NetworkSecurityGroupRuleAccess access();

    /** The senders to match: an IP address, a CIDR block, a service tag, or {@code *} for all. */
    public abstract String sourceAddressPrefix();

    /**
     * The senders' ports to match, such as {@code 22} or {@code 1000-2000}; the service's default is {@code *}. They
     * lie within 0 to 65535, and do not overlap.
     */
    @Default("*")
    public abstract List<String> sourcePortRanges();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNetworkSecurityGroupRuleArgs.Builder {
        Builder() {}
    }
}
