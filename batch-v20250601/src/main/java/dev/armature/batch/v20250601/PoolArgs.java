package dev.armature.batch.v20250601;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.batch.common.internal.rollout.NewestBatch;
import dev.armature.batch.common.internal.rollout.PoolNodes;
import dev.armature.batch.common.internal.rules.PoolRules;
import dev.armature.batch.v20250601.enums.InterNodeCommunicationState;
import dev.armature.batch.v20250601.inputs.ApplicationPackageReferenceArgs;
import dev.armature.batch.v20250601.inputs.BatchPoolIdentityArgs;
import dev.armature.batch.v20250601.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20250601.inputs.MetadataItemArgs;
import dev.armature.batch.v20250601.inputs.MountConfigurationArgs;
import dev.armature.batch.v20250601.inputs.NetworkConfigurationArgs;
import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs;
import dev.armature.batch.v20250601.inputs.StartTaskArgs;
import dev.armature.batch.v20250601.inputs.TaskSchedulingPolicyArgs;
import dev.armature.batch.v20250601.inputs.UpgradePolicyArgs;
import dev.armature.batch.v20250601.inputs.UserAccountArgs;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.marks.ChangeMarks.NeedsEmpty;
import dev.armature.core.internal.marks.ChangeMarks.NewNodesOnly;
import dev.armature.core.internal.marks.ChangeMarks.RemovedByEmptyPatch;
import dev.armature.core.internal.marks.ChangeMarks.Updates;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.KeptIfUnset;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import dev.armature.core.internal.marks.WireMarks.Address;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/**
 * The pool that you want: where it lives, what its nodes are and how many there should be.
 *
 * <p>Once a pool has nodes, only its scale, start task, packages, metadata, identity and tags can change.
 */
@Value.Immutable
@Updates(patch = PoolPatchArgs.class, nodes = PoolNodes.class, newest = NewestBatch.class)
public abstract class PoolArgs extends ResourceArgs<Pool> {
    PoolArgs() {}

    /** Reads a request body, which has no address, as the arguments of the pool with this id. */
    public static PoolArgs fromJson(ResourceId id, String body) {
        return fromBody(id, body, PoolArgs.class);
    }

    /**
     * The resource group of the Batch account. Its name has 1 to 90 letters, digits or {@code -_().}, and does not end
     * in a dot.
     */
    @Address
    public abstract String resourceGroupName();

    /** The Batch account: 3 to 24 letters and digits. */
    @Address
    public abstract String accountName();

    /**
     * The pool's name: 1 to 64 letters, digits, hyphens and underscores. A request needs it; Pulumi can make one up.
     */
    @Address
    public abstract Optional<String> poolName();

    /** The size of every node, such as {@code Standard_D2s_v3}. A new pool needs one. */
    @NeedsEmpty
    @SameDespite(CASE)
    public abstract Optional<String> vmSize();

    /** The nodes' image, disks and containers. A new pool needs it. */
    @NeedsEmpty
    public abstract Optional<DeploymentConfigurationArgs> deploymentConfiguration();

    /** How many nodes to have; the service's default is none. */
    @KeptIfUnset
    public abstract Optional<ScaleSettingsArgs> scaleSettings();

    /** How many task slots a node has: 1 to 256, and at most four for each core. The default is 1. */
    @Value.Default
    @Default("1")
    @NeedsEmpty
    public int taskSlotsPerNode() {
        return 1;
    }

    /** How tasks are dealt out to nodes; the service's default is to spread them. */
    @NeedsEmpty
    public abstract Optional<TaskSchedulingPolicyArgs> taskSchedulingPolicy();

    /** What each node runs when it joins the pool or restarts. */
    @NewNodesOnly
    @RemovedByEmptyPatch
    public abstract Optional<StartTaskArgs> startTask();

    /** The managed identities that the nodes can use. */
    @NewNodesOnly
    public abstract Optional<BatchPoolIdentityArgs> identity();

    /** The nodes' subnet, public addresses and forwarded ports. */
    @NeedsEmpty
    public abstract Optional<NetworkConfigurationArgs> networkConfiguration();

    /** The file systems mounted on every node, at most 10. Their paths must differ. */
    @NeedsEmpty
    public abstract List<MountConfigurationArgs> mountConfiguration();

    /** The accounts created on every node. Their names must differ. */
    @NeedsEmpty
    public abstract List<UserAccountArgs> userAccounts();

    /** The packages installed on every node, at most 10. A change reaches a node when it restarts. */
    @NewNodesOnly
    public abstract List<ApplicationPackageReferenceArgs> applicationPackages();

    /** How the nodes get new OS images. */
    @NeedsEmpty
    public abstract Optional<UpgradePolicyArgs> upgradePolicy();

    /** Whether nodes can talk to each other; the service's default is {@code Disabled}. With it, keep to 100 nodes. */
    @NeedsEmpty
    @Default("Disabled")
    public abstract Optional<InterNodeCommunicationState> interNodeCommunication();

    /** A name for people to read, of up to 1,024 characters. It need not be unique. */
    @NeedsEmpty
    public abstract Optional<String> displayName();

    /** Names and values for your own use. Each needs a name. */
    public abstract List<MetadataItemArgs> metadata();

    /**
     * The ARM tags of the pool itself. At most 50, with names of up to 512 characters and values of up to 256. A name
     * has no control character and none of {@code <>%&\?/}.
     */
    public abstract Map<String, String> tags();

    @Override
    protected final void applyRules(View at) {
        PoolRules.pool(at);
    }

    @Override
    public final PoolArgs with(String path, Object value) {
        return (PoolArgs) super.with(path, value);
    }

    @Override
    public final PoolArgs without(String path) {
        return (PoolArgs) super.without(path);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutablePoolArgs.Builder {
        Builder() {}
    }
}
