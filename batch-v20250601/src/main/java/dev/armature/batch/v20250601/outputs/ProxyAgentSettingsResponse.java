package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.ProxyAgentSettingsArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** The agent on each node that limits which programs reach the host's metadata. */
@Value.Immutable
public abstract class ProxyAgentSettingsResponse extends OutputType {
    ProxyAgentSettingsResponse() {}

    /** Whether it runs; the service's default is false. */
    public abstract Optional<Boolean> enabled();

    /** For the instance metadata service. */
    public abstract Optional<HostEndpointSettingsResponse> imds();

    /** For the WireServer. */
    public abstract Optional<HostEndpointSettingsResponse> wireServer();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ProxyAgentSettingsArgs toArgs() {
        return asArgs(ProxyAgentSettingsArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableProxyAgentSettingsResponse.Builder {
        Builder() {}
    }
}
