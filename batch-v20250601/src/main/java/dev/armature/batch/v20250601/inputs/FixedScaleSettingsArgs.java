package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.ComputeNodeDeallocationOption;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.WireMarks.WriteOnly;
import java.time.Duration;
import java.util.Optional;
import org.immutables.value.Value;

/** Set numbers of nodes. At least one of the two targets is given, and the other is then 0. */
@Value.Immutable
public abstract class FixedScaleSettingsArgs extends InputArgs {
    FixedScaleSettingsArgs() {}

    /** How many dedicated nodes to have, 0 or more. */
    @Default("0")
    public abstract Optional<Integer> targetDedicatedNodes();

    /** How many Spot or low-priority nodes to have, 0 or more. They cost less, and Azure can take them back. */
    @Default("0")
    public abstract Optional<Integer> targetLowPriorityNodes();

    /** How long a resize may take, at least 5 minutes; the service's default is 15. */
    @Default("PT15M")
    public abstract Optional<Duration> resizeTimeout();

    /** What becomes of running tasks if this shrinks the pool; the service's default is {@code Requeue}. */
    @WriteOnly
    public abstract Optional<ComputeNodeDeallocationOption> nodeDeallocationOption();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFixedScaleSettingsArgs.Builder {
        Builder() {}
    }
}
