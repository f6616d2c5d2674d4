package dev.armature.batch.v20250601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.OneOf;
import java.time.Duration;
import java.util.Optional;
import org.immutables.value.Value;

/** How many nodes a pool should have. Exactly one of the two ways is set. */
@Value.Immutable
@OneOf(patchSwitches = true)
public abstract class ScaleSettingsArgs extends InputArgs {
    ScaleSettingsArgs() {}

    /** This many dedicated nodes. A patch with it leaves the low-priority nodes as they are. */
    public static ScaleSettingsArgs fixed(int dedicatedNodes) {
        return builder()
                .fixedScale(FixedScaleSettingsArgs.builder()
                        .targetDedicatedNodes(dedicatedNodes)
                        .build())
                .build();
    }

    /** This many nodes of each kind. */
    public static ScaleSettingsArgs fixed(int dedicatedNodes, int lowPriorityNodes) {
        return builder()
                .fixedScale(FixedScaleSettingsArgs.builder()
                        .targetDedicatedNodes(dedicatedNodes)
                        .targetLowPriorityNodes(lowPriorityNodes)
                        .build())
                .build();
    }

    /** As many nodes as the formula says, evaluated at the service's default of every 15 minutes. */
    public static ScaleSettingsArgs auto(String formula) {
        return builder()
                .autoScale(AutoScaleSettingsArgs.builder().formula(formula).build())
                .build();
    }

    /** As many nodes as the formula says, evaluated at an interval of 5 minutes to 168 hours. */
    public static ScaleSettingsArgs auto(String formula, Duration evaluationInterval) {
        return builder()
                .autoScale(AutoScaleSettingsArgs.builder()
                        .formula(formula)
                        .evaluationInterval(evaluationInterval)
                        .build())
                .build();
    }

    /** Set numbers of nodes, in place of an {@link #autoScale()}. */
    public abstract Optional<FixedScaleSettingsArgs> fixedScale();

    /** A formula that works the numbers out again and again, in place of a {@link #fixedScale()}. */
    public abstract Optional<AutoScaleSettingsArgs> autoScale();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableScaleSettingsArgs.Builder {
        Builder() {}
    }
}
