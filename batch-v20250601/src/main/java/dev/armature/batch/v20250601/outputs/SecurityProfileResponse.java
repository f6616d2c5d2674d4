package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.SecurityTypes;
import dev.armature.batch.v20250601.inputs.SecurityProfileArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How a pool's virtual machines are hardened. */
@Value.Immutable
public abstract class SecurityProfileResponse extends OutputType {
    SecurityProfileResponse() {}

    /** Trusted launch or confidential computing; if unset, neither. */
    public abstract Optional<SecurityTypes> securityType();

    /** Secure boot and the virtual TPM. They need a {@link #securityType()}. */
    public abstract Optional<UefiSettingsResponse> uefiSettings();

    /** Whether the host encrypts the temporary disk and the disk caches. */
    public abstract Optional<Boolean> encryptionAtHost();

    /** The guard on the host's metadata endpoints. */
    public abstract Optional<ProxyAgentSettingsResponse> proxyAgentSettings();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final SecurityProfileArgs toArgs() {
        return asArgs(SecurityProfileArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableSecurityProfileResponse.Builder {
        Builder() {}
    }
}
