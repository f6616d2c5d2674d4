package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.ComputeNodeFillType;
import dev.armature.batch.v20250601.enums.JobDefaultOrder;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import java.util.Optional;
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

    /** Which of two jobs of equal priority goes first; the service's default is {@code None}. */
    @Default("None")
    public abstract Optional<JobDefaultOrder> jobDefaultOrder();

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
