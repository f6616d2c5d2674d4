package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.RollingUpgradePolicyArgs;
import dev.armature.core.OutputType;
import java.time.Duration;
import java.util.Optional;
import org.immutables.value.Value;

/** The size and pace of the batches in which nodes are upgraded. */
@Value.Immutable
public abstract class RollingUpgradePolicyResponse extends OutputType {
    RollingUpgradePolicyResponse() {}

    /** The share of nodes in one batch: 5 to 100, and at most {@link #maxUnhealthyInstancePercent()}. */
    public abstract Optional<Integer> maxBatchInstancePercent();

    /** The share of all nodes, 5 to 100, that may be unhealthy before the upgrade gives up. */
    public abstract Optional<Integer> maxUnhealthyInstancePercent();

    /** The share of upgraded nodes, 0 to 100, that may be unhealthy before it gives up. */
    public abstract Optional<Integer> maxUnhealthyUpgradedInstancePercent();

    /** How long to wait after each batch. */
    public abstract Optional<Duration> pauseTimeBetweenBatches();

    /** Whether unhealthy nodes go first. */
    public abstract Optional<Boolean> prioritizeUnhealthyInstances();

    /** Whether failed nodes get their old image back when the upgrade gives up. */
    public abstract Optional<Boolean> rollbackFailedInstancesOnPolicyBreach();

    /** Whether a batch may span zones. Only a {@code Zonal} pool may set this, even to false. */
    public abstract Optional<Boolean> enableCrossZoneUpgrade();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final RollingUpgradePolicyArgs toArgs() {
        return asArgs(RollingUpgradePolicyArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableRollingUpgradePolicyResponse.Builder {
        Builder() {}
    }
}
