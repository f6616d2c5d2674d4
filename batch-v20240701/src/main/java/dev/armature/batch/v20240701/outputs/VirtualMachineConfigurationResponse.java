package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.VirtualMachineConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The image, disks and software of a pool's virtual machines. */
@Value.Immutable
public abstract class VirtualMachineConfigurationResponse extends OutputType {
    VirtualMachineConfigurationResponse() {}

    /** The image that the nodes boot. */
    public abstract Optional<ImageReferenceResponse> imageReference();

    /** The build of the Batch agent, such as {@code batch.node.ubuntu 24.04}. It must suit the image's OS. */
    public abstract Optional<String> nodeAgentSkuId();

    /** Lets tasks run in containers. */
    public abstract Optional<ContainerConfigurationResponse> containerConfiguration();

    /** The disk that each node boots from. */
    public abstract Optional<OSDiskResponse> osDisk();

    /** Empty disks attached to every node. */
    public abstract List<DataDiskResponse> dataDisks();

    /** Which of a node's disks are encrypted. */
    public abstract Optional<DiskEncryptionConfigurationResponse> diskEncryptionConfiguration();

    /** The virtual machine extensions installed on every node. */
    public abstract List<VMExtensionResponse> extensions();

    /** Trusted launch, confidential computing and encryption at the host. */
    public abstract Optional<SecurityProfileResponse> securityProfile();

    /** Whether nodes are spread over availability zones. */
    public abstract Optional<NodePlacementConfigurationResponse> nodePlacementConfiguration();

    /** Settings for Windows. A Linux pool must not have them. */
    public abstract Optional<WindowsConfigurationResponse> windowsConfiguration();

    /** {@code Windows_Server} or {@code Windows_Client}, to use a Windows licence that you already own. */
    public abstract Optional<String> licenseType();

    /** Holds all nodes to one version of an image whose version is {@code latest}. */
    public abstract Optional<ServiceArtifactReferenceResponse> serviceArtifactReference();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final VirtualMachineConfigurationArgs toArgs() {
        return asArgs(VirtualMachineConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableVirtualMachineConfigurationResponse.Builder {
        Builder() {}
    }
}
