package dev.armature.containerservice.v20240202preview.inputs;

import dev.armature.containerservice.v20240202preview.enums.ManagedClusterUpgradeType;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ChangeMarks.CreateOnly;
import java.util.Optional;
import org.immutables.value.Value;

/** What a run does to each cluster. */
@Value.Immutable
public abstract class ManagedClusterUpdateArgs extends InputArgs {
    ManagedClusterUpdateArgs() {}

    /** Takes the control plane and every node pool to a Kubernetes version, such as {@code 1.30.3}. */
    public static ManagedClusterUpdateArgs full(String kubernetesVersion) {
        return of(ManagedClusterUpgradeType.FULL, Optional.of(kubernetesVersion));
    }

    /** Takes only the control plane to a Kubernetes version, such as {@code 1.30.3}. */
    public static ManagedClusterUpdateArgs controlPlaneOnly(String kubernetesVersion) {
        return of(ManagedClusterUpgradeType.CONTROL_PLANE_ONLY, Optional.of(kubernetesVersion));
    }

    /** Gives the nodes new images, and leaves the Kubernetes version as it is. */
    public static ManagedClusterUpdateArgs nodeImageOnly() {
        return of(ManagedClusterUpgradeType.NODE_IMAGE_ONLY, Optional.empty());
    }

    private static ManagedClusterUpdateArgs of(ManagedClusterUpgradeType type, Optional<String> kubernetesVersion) {
        return builder()
                .upgrade(ManagedClusterUpgradeSpecArgs.builder()
                        .type(type)
                        .kubernetesVersion(kubernetesVersion)
                        .build())
                .build();
    }

    /** What is upgraded, and to which version. */
    public abstract ManagedClusterUpgradeSpecArgs upgrade();

    /** How node images are picked. It cannot change once the run exists. {@code ControlPlaneOnly} has no use for it. */
    @CreateOnly
    public abstract Optional<NodeImageSelectionArgs> nodeImageSelection();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableManagedClusterUpdateArgs.Builder {
        Builder() {}
    }
}
