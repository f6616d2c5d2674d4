package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.AutoUserScope;
import dev.armature.batch.v20250601.enums.ElevationLevel;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import java.util.Optional;
import org.immutables.value.Value;

/** An account that Batch creates to run a task. */
@Value.Immutable
public abstract class AutoUserSpecificationArgs extends InputArgs {
    AutoUserSpecificationArgs() {}

    /** Its rights; the service's default is {@code NonAdmin}. */
    @Default("NonAdmin")
    public abstract Optional<ElevationLevel> elevationLevel();

    /** Whether tasks share it; the service's default is {@code Pool}. */
    @Default("Pool")
    public abstract Optional<AutoUserScope> scope();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAutoUserSpecificationArgs.Builder {
        Builder() {}
    }
}
