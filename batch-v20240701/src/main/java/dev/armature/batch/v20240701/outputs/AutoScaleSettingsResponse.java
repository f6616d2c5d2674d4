package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.AutoScaleSettingsArgs;
import dev.armature.core.OutputType;
import java.time.Duration;
import java.util.Optional;
import org.immutables.value.Value;

/** Sizes a pool by a formula. */
@Value.Immutable
public abstract class AutoScaleSettingsResponse extends OutputType {
    AutoScaleSettingsResponse() {}

    /** The formula, of at most 8 KB and 100 statements. */
    public abstract Optional<String> formula();

    /** How often it is evaluated, from 5 minutes to 168 hours; the service's default is 15 minutes. */
    public abstract Optional<Duration> evaluationInterval();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final AutoScaleSettingsArgs toArgs() {
        return asArgs(AutoScaleSettingsArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAutoScaleSettingsResponse.Builder {
        Builder() {}
    }
}
