package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.ServiceArtifactReferenceArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** A gallery's service artifact, which settles the image version that {@code latest} stands for. */
@Value.Immutable
public abstract class ServiceArtifactReferenceResponse extends OutputType {
    ServiceArtifactReferenceResponse() {}

    /** The resource id, which ends in {@code /serviceArtifacts/NAME/vmArtifactsProfiles/NAME}. */
    public abstract Optional<String> id();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ServiceArtifactReferenceArgs toArgs() {
        return asArgs(ServiceArtifactReferenceArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableServiceArtifactReferenceResponse.Builder {
        Builder() {}
    }
}
