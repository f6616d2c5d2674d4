package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.ComputeNodeFillType;
import dev.armature.batch.v20250601.enums.JobDefaultOrder;
import dev.armature.batch.v20250601.inputs.TaskSchedulingPolicyArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How a pool's tasks are dealt out. */
@Value.Immutable
public abstract class TaskSchedulingPolicyResponse extends OutputType {
    TaskSchedulingPolicyResponse() {}

    /** Whether to spread tasks over the nodes or fill one node at a time. */
    public abstract Optional<ComputeNodeFillType> nodeFillType();

    /** Which of two jobs of equal priority goes first; the service's default is {@code None}. */
    public abstract Optional<JobDefaultOrder> jobDefaultOrder();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final TaskSchedulingPolicyArgs toArgs() {
        return asArgs(TaskSchedulingPolicyArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableTaskSchedulingPolicyResponse.Builder {
        Builder() {}
    }
}
