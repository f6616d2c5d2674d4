package dev.armature.batch.v20250601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import java.util.Optional;
import org.immutables.value.Value;

/** Whether and how nodes take up a new OS image unasked. */
@Value.Immutable
public abstract class AutomaticOSUpgradePolicyArgs extends InputArgs {
    AutomaticOSUpgradePolicyArgs() {}

    /** Whether nodes take up new images unasked. The image's version must be {@code latest}, and Windows Update off. */
    @Default("false")
    public abstract Optional<Boolean> enableAutomaticOSUpgrade();

    /** Whether a node's upgrade waits for its running tasks, rather than interrupting them. */
    @Default("false")
    public abstract Optional<Boolean> osRollingUpgradeDeferral();

    /** Whether the pool's rolling upgrade policy sets the pace, rather than Azure's own. */
    @Default("false")
    public abstract Optional<Boolean> useRollingUpgradePolicy();

    /** Whether a failed upgrade is left in place, rather than undone. */
    @Default("false")
    public abstract Optional<Boolean> disableAutomaticRollback();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAutomaticOSUpgradePolicyArgs.Builder {
        Builder() {}
    }
}
