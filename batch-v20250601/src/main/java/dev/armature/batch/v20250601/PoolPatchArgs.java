package dev.armature.batch.v20250601;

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
import dev.armature.core.InputArgs;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.internal.marks.WireMarks.Enveloped;
import dev.armature.core.internal.rules.Validator;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/**
 * A change to a pool. What is unset stays as it is, and objects are merged. A list replaces the old one, as the tags
 * do, so an empty one clears it.
 *
 * <p>Once a pool has nodes, only its scale, start task, packages, metadata, identity and tags can change.
 */
@Enveloped
@Value.Immutable
public abstract class PoolPatchArgs extends InputArgs {
    PoolPatchArgs() {}

    /** The size of every node, such as {@code Standard_D2s_v3}. */
    public abstract Optional<String> vmSize();

    /** The nodes' image, disks and containers. Give all of it: a partial one is refused. */
    public abstract Optional<DeploymentConfigurationArgs> deploymentConfiguration();

    /** How many nodes to have. */
    public abstract Optional<ScaleSettingsArgs> scaleSettings();

    /** How many task slots a node has: 1 to 256, and at most four for each core. */
    public abstract Optional<Integer> taskSlotsPerNode();

    /** How tasks are dealt out to nodes. */
    public abstract Optional<TaskSchedulingPolicyArgs> taskSchedulingPolicy();

    /** What each node runs when it joins the pool or restarts. An empty one removes the start task. */
    public abstract Optional<StartTaskArgs> startTask();

    /** The managed identities that the nodes can use. */
    public abstract Optional<BatchPoolIdentityArgs> identity();

    /** The nodes' subnet, public addresses and forwarded ports. */
    public abstract Optional<NetworkConfigurationArgs> networkConfiguration();

    /** The file systems mounted on every node, at most 10. Their paths must differ. */
    public abstract Optional<List<MountConfigurationArgs>> mountConfiguration();

    /** The accounts created on every node. Their names must differ. */
    public abstract Optional<List<UserAccountArgs>> userAccounts();

    /** The packages installed on every node, at most 10. A change reaches a node when it restarts. */
    public abstract Optional<List<ApplicationPackageReferenceArgs>> applicationPackages();

    /** How the nodes get new OS images. */
    public abstract Optional<UpgradePolicyArgs> upgradePolicy();

    /** Whether nodes can talk to each other. With it, keep to 100 nodes. */
    public abstract Optional<InterNodeCommunicationState> interNodeCommunication();

    /** A name for people to read, of up to 1,024 characters. It need not be unique. */
    public abstract Optional<String> displayName();

    /** Names and values for your own use. Each needs a name. */
    public abstract Optional<List<MetadataItemArgs>> metadata();

    /**
     * The ARM tags of the pool itself. They replace all that it has, so give those to keep too. At most 50, with names
     * of up to 512 characters and values of up to 256. A name has no control character and none of {@code <>%&\?/}.
     */
    public abstract Optional<Map<String, String>> tags();

    @Value.Check
    PoolPatchArgs freeze() {
        return frozen(this);
    }

    /** Every mistake that can be found offline. Rules that ask for a field to be present do not apply to a patch. */
    public final List<Violation> validate() {
        return Validator.validate(this, Validation.on());
    }

    @Override
    protected final void applyRules(View at) {
        PoolRules.patch(at);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutablePoolPatchArgs.Builder {
        Builder() {}
    }
}
