package dev.armature.batch.v20240701.inputs;

import dev.armature.batch.v20240701.enums.ComputeNodeFillType;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import org.immutables.value.Value;

/** How a pool's tasks are dealt out. */
@Value.Immutable
public abstract class TaskSchedulingPolicyArgs extends InputArgs {
    TaskSchedulingPolicyArgs() {}

    /** Fills one node before the next, so that idle nodes can be removed. */
    public static TaskSchedulingPolicyArgs pack() {
        return builder().nodeFillType(ComputeNodeFillType.PACK).build();
    }

    /** Deals tasks out evenly over the nodes. */
    public static TaskSchedulingPolicyArgs spread() {
        return builder().nodeFillType(ComputeNodeFillType.SPREAD).build();
    }

    /** Whether to spread tasks over the nodes or fill one node at a time. */
    @Default("Spread")
    public abstract ComputeNodeFillType nodeFillType();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableTaskSchedulingPolicyArgs.Builder {
        Builder() {}
    }
}
