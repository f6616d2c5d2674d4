package dev.armature.batch.v20240701.outputs;

import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** What a pool's nodes are made from. */
@Value.Immutable
public abstract class DeploymentConfigurationResponse extends OutputType {
    DeploymentConfigurationResponse() {}

    /** The virtual machines' set-up, which is the only kind of deployment at this API version. */
    public abstract Optional<VirtualMachineConfigurationResponse> virtualMachineConfiguration();

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return copyInto(builder());
    }

    /** An empty builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds {@link DeploymentConfigurationResponse}. */
    public static final class Builder extends ImmutableDeploymentConfigurationResponse.Builder {
        Builder() {}
    }
}
