package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How many nodes a pool should have. Exactly one of the two ways is set. */
@Value.Immutable
public abstract class ScaleSettingsResponse extends OutputType {
    ScaleSettingsResponse() {}

    /** Set numbers of nodes. */
    public abstract Optional<FixedScaleSettingsResponse> fixedScale();

    /** A formula that works the numbers out again and again. */
    public abstract Optional<AutoScaleSettingsResponse> autoScale();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ScaleSettingsArgs toArgs() {
        return asArgs(ScaleSettingsArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableScaleSettingsResponse.Builder {
        Builder() {}
    }
}
