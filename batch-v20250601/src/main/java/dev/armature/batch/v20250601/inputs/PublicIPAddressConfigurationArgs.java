package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.batch.v20250601.enums.IPAddressProvisioningType;
import dev.armature.batch.v20250601.enums.IPFamily;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** Where a pool's public IP addresses come from. */
@Value.Immutable
public abstract class PublicIPAddressConfigurationArgs extends InputArgs {
    PublicIPAddressConfigurationArgs() {}

    /**
     * Who supplies them; the service's default is {@code BatchManaged}. {@code UserManaged} needs a subnet and at least
     * one address, and {@code NoPublicIPAddresses} should have a subnet.
     */
    @Default("BatchManaged")
    public abstract Optional<IPAddressProvisioningType> provision();

    /**
     * For {@code UserManaged} alone, the resource ids of your addresses, in the Batch account's subscription. Each
     * serves 100 nodes.
     */
    @SameDespite(CASE)
    public abstract List<String> ipAddressIds();

    /** IPv4 alone, which is the service's default, or IPv4 and IPv6. */
    @Default("IPv4")
    public abstract List<IPFamily> ipFamilies();

    /** Tags for the addresses that Batch makes. */
    public abstract List<IPTagArgs> ipTags();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutablePublicIPAddressConfigurationArgs.Builder {
        Builder() {}
    }
}
