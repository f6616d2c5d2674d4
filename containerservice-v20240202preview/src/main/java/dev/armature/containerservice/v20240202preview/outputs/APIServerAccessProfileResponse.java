package dev.armature.containerservice.v20240202preview.outputs;

import dev.armature.containerservice.v20240202preview.inputs.APIServerAccessProfileArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How the API server of a fleet's hub is reached. */
@Value.Immutable
public abstract class APIServerAccessProfileResponse extends OutputType {
    APIServerAccessProfileResponse() {}

    /** Whether it has only a private address; the service's default is false. */
    public abstract Optional<Boolean> enablePrivateCluster();

    /** Whether it sits in a subnet of the virtual network; the service's default is false. */
    public abstract Optional<Boolean> enableVnetIntegration();

    /** The resource id of that subnet, needed when the nodes' subnet is your own. */
    public abstract Optional<String> subnetId();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final APIServerAccessProfileArgs toArgs() {
        return asArgs(APIServerAccessProfileArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAPIServerAccessProfileResponse.Builder {
        Builder() {}
    }
}
