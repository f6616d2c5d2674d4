package dev.armature.batch.v20250601;

import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.v20250601.enums.AllocationState;
import dev.armature.batch.v20250601.enums.InterNodeCommunicationState;
import dev.armature.batch.v20250601.enums.PoolProvisioningState;
import dev.armature.batch.v20250601.outputs.ApplicationPackageReferenceResponse;
import dev.armature.batch.v20250601.outputs.AutoScaleRunResponse;
import dev.armature.batch.v20250601.outputs.BatchPoolIdentityResponse;
import dev.armature.batch.v20250601.outputs.DeploymentConfigurationResponse;
import dev.armature.batch.v20250601.outputs.MetadataItemResponse;
import dev.armature.batch.v20250601.outputs.MountConfigurationResponse;
import dev.armature.batch.v20250601.outputs.NetworkConfigurationResponse;
import dev.armature.batch.v20250601.outputs.ResizeOperationStatusResponse;
import dev.armature.batch.v20250601.outputs.ScaleSettingsResponse;
import dev.armature.batch.v20250601.outputs.StartTaskResponse;
import dev.armature.batch.v20250601.outputs.TaskSchedulingPolicyResponse;
import dev.armature.batch.v20250601.outputs.UpgradePolicyResponse;
import dev.armature.batch.v20250601.outputs.UserAccountResponse;
import dev.armature.core.ArmJson;
import dev.armature.core.HasNodes;
import dev.armature.core.ResourceType;
import dev.armature.core.WritableResource;
import dev.armature.core.common.SystemDataResponse;
import dev.armature.core.internal.ArmType;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** A Batch pool as the service reports it: a set of like virtual machines that run tasks. */
@Value.Immutable
public abstract class Pool extends WritableResource<PoolArgs> implements HasNodes {
    /** The ARM type and API version of a pool, and its names in Pulumi. */
    public static final ResourceType TYPE = ArmType.of(
            "Microsoft.Batch/batchAccounts/pools",
            "2025-06-01",
            "azure-native_batch_v20250601:batch:Pool",
            "azure-native:batch:Pool",
            "azure-native:batch/v20170901:Pool",
            "azure-native:batch/v20181201:Pool",
            "azure-native:batch/v20190401:Pool",
            "azure-native:batch/v20190801:Pool",
            "azure-native:batch/v20200301:Pool",
            "azure-native:batch/v20200501:Pool",
            "azure-native:batch/v20200901:Pool",
            "azure-native:batch/v20210101:Pool",
            "azure-native:batch/v20210601:Pool",
            "azure-native:batch/v20220101:Pool",
            "azure-native:batch/v20220601:Pool",
            "azure-native:batch/v20221001:Pool",
            "azure-native:batch/v20230501:Pool",
            "azure-native:batch/v20231101:Pool",
            "azure-native:batch/v20240201:Pool",
            "azure-native:batch/v20240701:Pool",
            "azure-native:batch/v20250601:Pool");

    Pool() {}

    /** Reads a pool from the JSON that ARM or the Azure CLI gives. */
    public static Pool fromJson(String json) {
        return ArmJson.read(json, Pool.class);
    }

    /** The size of every node. The service may change its letter case, as in {@code STANDARD_D2S_V3}. */
    public abstract Optional<String> vmSize();

    /** Whether nodes are being added or removed. */
    public abstract Optional<AllocationState> allocationState();

    /** When {@link #allocationState()} last changed. */
    public abstract Optional<Instant> allocationStateTransitionTime();

    /** How many dedicated nodes there are now. */
    public abstract Optional<Integer> currentDedicatedNodes();

    /** How many Spot or low-priority nodes there are now. */
    public abstract Optional<Integer> currentLowPriorityNodes();

    /** The nodes' image, disks and containers. */
    public abstract Optional<DeploymentConfigurationResponse> deploymentConfiguration();

    /** How many nodes the pool is meant to have. */
    public abstract Optional<ScaleSettingsResponse> scaleSettings();

    /** The resize under way, or else the last one, with its errors. */
    public abstract Optional<ResizeOperationStatusResponse> resizeOperationStatus();

    /** What came of the autoscale formula's last evaluation. */
    public abstract Optional<AutoScaleRunResponse> autoScaleRun();

    /** How many task slots a node has. */
    public abstract Optional<Integer> taskSlotsPerNode();

    /** How tasks are dealt out to nodes; the service's default is to spread them. */
    public abstract Optional<TaskSchedulingPolicyResponse> taskSchedulingPolicy();

    /** What each node runs when it joins the pool or restarts. */
    public abstract Optional<StartTaskResponse> startTask();

    /** The managed identities that the nodes can use. */
    public abstract Optional<BatchPoolIdentityResponse> identity();

    /** The nodes' subnet, public addresses and forwarded ports. */
    public abstract Optional<NetworkConfigurationResponse> networkConfiguration();

    /** The file systems mounted on every node, at most 10. */
    public abstract List<MountConfigurationResponse> mountConfiguration();

    /** The accounts created on every node. */
    public abstract List<UserAccountResponse> userAccounts();

    /** The packages installed on every node, at most 10. A change reaches a node when it restarts. */
    public abstract List<ApplicationPackageReferenceResponse> applicationPackages();

    /** How the nodes get new OS images. */
    public abstract Optional<UpgradePolicyResponse> upgradePolicy();

    /** Whether nodes can talk to each other; the service's default is {@code Disabled}. */
    public abstract Optional<InterNodeCommunicationState> interNodeCommunication();

    /** A name for people to read, of up to 1,024 characters. It need not be unique. */
    public abstract Optional<String> displayName();

    /** Names and values for your own use. */
    public abstract List<MetadataItemResponse> metadata();

    /** The ARM tags of the pool itself. */
    public abstract Map<String, String> tags();

    /** Whether the pool is being deleted. */
    public abstract Optional<PoolProvisioningState> provisioningState();

    /** When {@link #provisioningState()} last changed. */
    public abstract Optional<Instant> provisioningStateTransitionTime();

    /** Who created and last changed the pool, and when. */
    public abstract Optional<SystemDataResponse> systemData();

    /** When the pool was created. */
    public abstract Optional<Instant> creationTime();

    /** When the pool's settings last changed. Nodes coming and going do not count. */
    public abstract Optional<Instant> lastModified();

    /** Whether this pool has the nodes that it should have, and if not, why. Errors are aged by the system clock. */
    public final PoolHealth health() {
        return health(Instant.now());
    }

    /** As {@link #health()}, at a time of your choosing: a test's, or the time at which the pool was saved. */
    public final PoolHealth health(Instant now) {
        return PoolHealth.of(this, now);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutablePool.Builder {
        Builder() {}
    }
}
