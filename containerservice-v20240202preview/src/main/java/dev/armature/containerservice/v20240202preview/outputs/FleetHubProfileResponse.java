package dev.armature.containerservice.v20240202preview.outputs;

import dev.armature.containerservice.v20240202preview.inputs.FleetHubProfileArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** The cluster that Azure runs for a fleet, from which workloads are placed on members. */
@Value.Immutable
public abstract class FleetHubProfileResponse extends OutputType {
    FleetHubProfileResponse() {}

    /** The start of the hub's host name. */
    public abstract Optional<String> dnsPrefix();

    /** The host name of the hub's API server. */
    public abstract Optional<String> fqdn();

    /** The host name by which the Azure portal reaches the hub. */
    public abstract Optional<String> portalFqdn();

    /** The version that the hub runs, which the service chooses. */
    public abstract Optional<String> kubernetesVersion();

    /** The hub's nodes. */
    public abstract Optional<AgentProfileResponse> agentProfile();

    /** How the hub's API server is reached. */
    public abstract Optional<APIServerAccessProfileResponse> apiServerAccessProfile();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final FleetHubProfileArgs toArgs() {
        return asArgs(FleetHubProfileArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFleetHubProfileResponse.Builder {
        Builder() {}
    }
}
