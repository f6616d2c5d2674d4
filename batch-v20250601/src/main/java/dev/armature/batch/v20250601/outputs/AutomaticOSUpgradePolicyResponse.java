package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.AutomaticOSUpgradePolicyArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** Whether and how nodes take up a new OS image unasked. */
@Value.Immutable
public abstract class AutomaticOSUpgradePolicyResponse extends OutputType {
    AutomaticOSUpgradePolicyResponse() {}

    /** Whether they do. The image's version must be {@code latest}, and Windows Update off. */
    public abstract Optional<Boolean> enableAutomaticOSUpgrade();

    /** Whether a node's upgrade waits for its running tasks, rather than interrupting them. */
    public abstract Optional<Boolean> osRollingUpgradeDeferral();

    /** Whether the pool's rolling upgrade policy sets the pace, rather than Azure's own. */
    public abstract Optional<Boolean> useRollingUpgradePolicy();

    /** Whether a failed upgrade is left in place, rather than undone. */
    public abstract Optional<Boolean> disableAutomaticRollback();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final AutomaticOSUpgradePolicyArgs toArgs() {
        return asArgs(AutomaticOSUpgradePolicyArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAutomaticOSUpgradePolicyResponse.Builder {
        Builder() {}
    }
}
