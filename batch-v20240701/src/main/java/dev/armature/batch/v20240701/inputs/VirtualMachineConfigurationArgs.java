package dev.armature.batch.v20240701.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The image, disks and software of a pool's virtual machines. */
@Value.Immutable
public abstract class VirtualMachineConfigurationArgs extends InputArgs {
    VirtualMachineConfigurationArgs() {}

    /** The image that the nodes boot. */
    public abstract ImageReferenceArgs imageReference();

    /** The build of the Batch agent, such as {@code batch.node.ubuntu 24.04}. It must suit the image's OS. */
    @SameDespite(CASE)
    public abstract String nodeAgentSkuId();

    /** Lets tasks run in containers. */
    public abstract Optional<ContainerConfigurationArgs> containerConfiguration();

    /** The disk that each node boots from. */
    public abstract Optional<OSDiskArgs> osDisk();

    /** Empty disks attached to every node, each in a slot of its own. */
    public abstract List<DataDiskArgs> dataDisks();

    /** Which of a node's disks are encrypted. Not for Linux images from a Compute Gallery. */
    public abstract Optional<DiskEncryptionConfigurationArgs> diskEncryptionConfiguration();

    /** The virtual machine extensions installed on every node. Their names must differ. */
    public abstract List<VMExtensionArgs> extensions();

    /** Trusted launch, confidential computing and encryption at the host. */
    public abstract Optional<SecurityProfileArgs> securityProfile();

    /** Whether nodes are spread over availability zones. */
    public abstract Optional<NodePlacementConfigurationArgs> nodePlacementConfiguration();

    /** Settings for Windows. A Linux pool must not have them. */
    public abstract Optional<WindowsConfigurationArgs> windowsConfiguration();

    /**
     * {@code Windows_Server} or {@code Windows_Client}, to use a Windows licence that you already own. Not for Linux.
     */
    public abstract Optional<String> licenseType();

    /** Holds all nodes to one version of an image whose version is {@code latest}. */
    public abstract Optional<ServiceArtifactReferenceArgs> serviceArtifactReference();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableVirtualMachineConfigurationArgs.Builder {
        Builder() {}
    }
}
