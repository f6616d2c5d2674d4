package dev.armature.batch.v20240701.inputs;

import dev.armature.core.InputArgs;
import java.util.Optional;
import org.immutables.value.Value;

/** What a pool's nodes are made from. */
@Value.Immutable
public abstract class DeploymentConfigurationArgs extends InputArgs {
    DeploymentConfigurationArgs() {}

    /** Virtual machines that boot this image, with the Batch agent that suits it. */
    public static DeploymentConfigurationArgs virtualMachine(ImageReferenceArgs image, String nodeAgentSkuId) {
        return of(VirtualMachineConfigurationArgs.builder()
                .imageReference(image)
                .nodeAgentSkuId(nodeAgentSkuId)
                .build());
    }

    /** Virtual machines that boot this image, and run tasks in containers. */
    public static DeploymentConfigurationArgs virtualMachine(
            ImageReferenceArgs image, String nodeAgentSkuId, ContainerConfigurationArgs containers) {
        return of(VirtualMachineConfigurationArgs.builder()
                .imageReference(image)
                .nodeAgentSkuId(nodeAgentSkuId)
                .containerConfiguration(containers)
                .build());
    }

    /** Virtual machines with any other set-up. */
    public static DeploymentConfigurationArgs of(VirtualMachineConfigurationArgs machines) {
        return builder().virtualMachineConfiguration(machines).build();
    }

    /** The virtual machines' set-up, which is the only kind of deployment at this API version. */
    public abstract Optional<VirtualMachineConfigurationArgs> virtualMachineConfiguration();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableDeploymentConfigurationArgs.Builder {
        Builder() {}
    }
}
