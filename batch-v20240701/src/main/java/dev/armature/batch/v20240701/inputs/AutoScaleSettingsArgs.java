package dev.armature.batch.v20240701.inputs;

import dev.armature.core.InputArgs;
import java.time.Duration;
import java.util.Optional;
import org.immutables.value.Value;

/** Sizes a pool by a formula. */
@Value.Immutable
public abstract class AutoScaleSettingsArgs extends InputArgs {
    AutoScaleSettingsArgs() {}

    /** The formula, of at most 8 KB and 100 statements. */
    public abstract String formula();

    /** How often it is evaluated, from 5 minutes to 168 hours; the service's default is 15 minutes. */
    public abstract Optional<Duration> evaluationInterval();

    /** A builder that starts from these values. */
    public abstract Builder toBuilder();

    /** An empty builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds {@link AutoScaleSettingsArgs}. */
    public static final class Builder extends ImmutableAutoScaleSettingsArgs.Builder {
        Builder() {}
    }
}
