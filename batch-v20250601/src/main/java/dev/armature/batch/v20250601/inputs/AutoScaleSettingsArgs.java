package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.OUTER_WHITESPACE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import dev.armature.core.internal.marks.ComparisonMarks.Statements;
import java.time.Duration;
import java.util.Optional;
import org.immutables.value.Value;

/** Sizes a pool by a formula. */
@Value.Immutable
public abstract class AutoScaleSettingsArgs extends InputArgs {
    AutoScaleSettingsArgs() {}

    /** The formula, of at most 8 KB and 100 statements. */
    @SameDespite(OUTER_WHITESPACE)
    @Statements
    public abstract String formula();

    /** How often it is evaluated, from 5 minutes to 168 hours; the service's default is 15 minutes. */
    @Default("PT15M")
    public abstract Optional<Duration> evaluationInterval();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAutoScaleSettingsArgs.Builder {
        Builder() {}
    }
}
