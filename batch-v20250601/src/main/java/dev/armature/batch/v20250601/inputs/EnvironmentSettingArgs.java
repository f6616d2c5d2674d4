package dev.armature.batch.v20250601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Optional;
import org.immutables.value.Value;

/** An environment variable of a start task. */
@Value.Immutable
public abstract class EnvironmentSettingArgs extends InputArgs {
    EnvironmentSettingArgs() {}

    /** A variable with this name and value. */
    public static EnvironmentSettingArgs of(String name, String value) {
        return builder().name(name).value(value).build();
    }

    /** The variable's name, unique in the start task. */
    @ItemKey
    public abstract String name();

    /** Its value. Anyone who can read the pool can see it. */
    @Sensitive
    public abstract Optional<String> value();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableEnvironmentSettingArgs.Builder {
        Builder() {}
    }
}
