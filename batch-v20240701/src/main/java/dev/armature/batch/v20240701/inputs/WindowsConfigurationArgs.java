package dev.armature.batch.v20240701.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import java.util.Optional;
import org.immutables.value.Value;

/** Settings that only Windows nodes have. */
@Value.Immutable
public abstract class WindowsConfigurationArgs extends InputArgs {
    WindowsConfigurationArgs() {}

    /** Whether Windows Update runs; the service's default is true. Turn it off for automatic OS upgrades. */
    @Default("true")
    public abstract Optional<Boolean> enableAutomaticUpdates();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableWindowsConfigurationArgs.Builder {
        Builder() {}
    }
}
