package dev.armature.batch.v20240701.internal;

import static dev.armature.batch.v20240701.internal.Fields.is;

import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.PoolPatchArgs;
import dev.armature.batch.v20240701.enums.InterNodeCommunicationState;
import dev.armature.batch.v20240701.enums.NodeCommunicationMode;
import dev.armature.batch.v20240701.inputs.ApplicationPackageReferenceArgs;
import dev.armature.batch.v20240701.inputs.BatchPoolIdentityArgs;
import dev.armature.batch.v20240701.inputs.CertificateReferenceArgs;
import dev.armature.batch.v20240701.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20240701.inputs.FixedScaleSettingsArgs;
import dev.armature.batch.v20240701.inputs.MetadataItemArgs;
import dev.armature.batch.v20240701.inputs.MountConfigurationArgs;
import dev.armature.batch.v20240701.inputs.NetworkConfigurationArgs;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.batch.v20240701.inputs.StartTaskArgs;
import dev.armature.batch.v20240701.inputs.UpgradePolicyArgs;
import dev.armature.batch.v20240701.inputs.UserAccountArgs;
import dev.armature.batch.v20240701.inputs.VirtualMachineConfigurationArgs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a pool's arguments and a patch have in common, so that each rule is written once. Unset text is empty. */
record PoolBody(
        String vmSize,
        int taskSlotsPerNode,
        @Nullable DeploymentConfigurationArgs deployment,
        @Nullable ScaleSettingsArgs scale,
        @Nullable UpgradePolicyArgs upgrade,
        @Nullable NetworkConfigurationArgs network,
        @Nullable StartTaskArgs startTask,
        @Nullable BatchPoolIdentityArgs identity,
        Set<String> assignedIdentities,
        boolean interNode,
        boolean classicCommunication,
        List<UserAccountArgs> users,
        List<MountConfigurationArgs> mounts,
        List<ApplicationPackageReferenceArgs> packages,
        List<String> licenses,
        List<CertificateReferenceArgs> certificates,
        String displayName,
        List<MetadataItemArgs> metadata,
        Map<String, String> tags,
        Map<String, String> resourceTags) {

    static final String VM = "deploymentConfiguration.virtualMachineConfiguration";

    static PoolBody of(PoolArgs pool) {
        return new PoolBody(
                pool.vmSize().orElse(""),
                pool.taskSlotsPerNode(),
                pool.deploymentConfiguration().orElse(null),
                pool.scaleSettings().orElse(null),
                pool.upgradePolicy().orElse(null),
                pool.networkConfiguration().orElse(null),
                pool.startTask().orElse(null),
                pool.identity().orElse(null),
                ids(pool.identity()),
                is(pool.interNodeCommunication(), InterNodeCommunicationState.ENABLED),
                is(pool.targetNodeCommunicationMode(), NodeCommunicationMode.CLASSIC),
                pool.userAccounts(),
                pool.mountConfiguration(),
                pool.applicationPackages(),
                pool.applicationLicenses(),
                pool.certificates(),
                pool.displayName().orElse(""),
                pool.metadata(),
                pool.tags(),
                pool.resourceTags());
    }

    static PoolBody of(PoolPatchArgs patch) {
        return new PoolBody(
                patch.vmSize().orElse(""),
                patch.taskSlotsPerNode().orElse(1),
                patch.deploymentConfiguration().orElse(null),
                patch.scaleSettings().orElse(null),
                patch.upgradePolicy().orElse(null),
                patch.networkConfiguration().orElse(null),
                patch.startTask().orElse(null),
                patch.identity().orElse(null),
                ids(patch.identity()),
                is(patch.interNodeCommunication(), InterNodeCommunicationState.ENABLED),
                is(patch.targetNodeCommunicationMode(), NodeCommunicationMode.CLASSIC),
                patch.userAccounts().orElse(List.of()),
                patch.mountConfiguration().orElse(List.of()),
                patch.applicationPackages().orElse(List.of()),
                patch.applicationLicenses().orElse(List.of()),
                patch.certificates().orElse(List.of()),
                patch.displayName().orElse(""),
                patch.metadata().orElse(List.of()),
                patch.tags().orElse(Map.of()),
                patch.resourceTags().orElse(Map.of()));
    }

    private static Set<String> ids(Optional<BatchPoolIdentityArgs> identity) {
        if (identity.isEmpty()) {
            return Set.of();
        }
        Set<String> ids = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        ids.addAll(identity.get().userAssignedIdentities());
        return ids;
    }

    @Nullable
    VirtualMachineConfigurationArgs vm() {
        return deployment == null
                ? null
                : deployment.virtualMachineConfiguration().orElse(null);
    }

    Os os() {
        VirtualMachineConfigurationArgs vm = vm();
        return vm == null ? Os.UNKNOWN : Os.ofAgent(vm.nodeAgentSkuId());
    }

    /** The fixed targets together; 0 where a formula decides. */
    long targetNodes() {
        FixedScaleSettingsArgs fixed = scale == null ? null : scale.fixedScale().orElse(null);
        return fixed == null
                ? 0
                : (long) fixed.targetDedicatedNodes().orElse(0)
                        + fixed.targetLowPriorityNodes().orElse(0);
    }
}
