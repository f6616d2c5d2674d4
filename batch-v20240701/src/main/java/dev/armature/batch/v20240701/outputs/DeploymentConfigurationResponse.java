package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.DeploymentConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** What a pool's nodes are made from. */
@Value.Immutable
public abstract class DeploymentConfigurationResponse extends OutputType {
    DeploymentConfigurationResponse() {}

    /** The virtual machines' set-up, which is the only kind of deployment at this API version. */
    public abstract Optional<VirtualMachineConfigurationResponse> virtualMachineConfiguration();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final DeploymentConfigurationArgs toArgs() {
        return asArgs(DeploymentConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableDeploymentConfigurationResponse.Builder {
        Builder() {}
    }
}
