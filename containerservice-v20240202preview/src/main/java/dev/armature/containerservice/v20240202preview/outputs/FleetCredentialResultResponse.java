package dev.armature.containerservice.v20240202preview.outputs;

import dev.armature.core.OutputType;
import dev.armature.core.Secret;
import java.util.Optional;
import org.immutables.value.Value;

/** One kubeconfig for a fleet's hub. */
@Value.Immutable
public abstract class FleetCredentialResultResponse extends OutputType {
    FleetCredentialResultResponse() {}

    /** The credential's name. */
    public abstract Optional<String> name();

    /** The file, in Base64 as the service sends it. */
    public abstract Optional<Secret> value();

    /** A builder that starts from these values. */
    public abstract Builder toBuilder();

    /** An empty builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds {@link FleetCredentialResultResponse}. */
    public static final class Builder extends ImmutableFleetCredentialResultResponse.Builder {
        Builder() {}
    }
}
