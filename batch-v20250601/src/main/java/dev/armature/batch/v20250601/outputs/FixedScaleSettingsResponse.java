package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.ComputeNodeDeallocationOption;
import dev.armature.batch.v20250601.inputs.FixedScaleSettingsArgs;
import dev.armature.core.OutputType;
import java.time.Duration;
import java.util.Optional;
import org.immutables.value.Value;

/** Set numbers of nodes. At least one of the two targets is given, and the other is then 0. */
@Value.Immutable
public abstract class FixedScaleSettingsResponse extends OutputType {
    FixedScaleSettingsResponse() {}

    /** How many dedicated nodes to have. */
    public abstract Optional<Integer> targetDedicatedNodes();

    /** How many Spot or low-priority nodes to have. They cost less, and Azure can take them back. */
    public abstract Optional<Integer> targetLowPriorityNodes();

    /** How long a resize may take, at least 5 minutes; the service's default is 15. */
    public abstract Optional<Duration> resizeTimeout();

    /** What becomes of running tasks when the pool shrinks. The service takes this but does not return it here. */
    public abstract Optional<ComputeNodeDeallocationOption> nodeDeallocationOption();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final FixedScaleSettingsArgs toArgs() {
        return asArgs(FixedScaleSettingsArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFixedScaleSettingsResponse.Builder {
        Builder() {}
    }
}
