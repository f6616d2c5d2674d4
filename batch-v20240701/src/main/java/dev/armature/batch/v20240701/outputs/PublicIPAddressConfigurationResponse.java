package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.IPAddressProvisioningType;
import dev.armature.batch.v20240701.inputs.PublicIPAddressConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** Where a pool's public IP addresses come from. */
@Value.Immutable
public abstract class PublicIPAddressConfigurationResponse extends OutputType {
    PublicIPAddressConfigurationResponse() {}

    /** Who supplies them; the service's default is {@code BatchManaged}. */
    public abstract Optional<IPAddressProvisioningType> provision();

    /** For {@code UserManaged}, the resource ids of your addresses. Each serves 100 nodes. */
    public abstract List<String> ipAddressIds();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final PublicIPAddressConfigurationArgs toArgs() {
        return asArgs(PublicIPAddressConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutablePublicIPAddressConfigurationResponse.Builder {
        Builder() {}
    }
}
