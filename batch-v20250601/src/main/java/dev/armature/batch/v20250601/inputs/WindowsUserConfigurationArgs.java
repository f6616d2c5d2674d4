package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.LoginMode;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.KeptIfUnset;
import java.util.Optional;
import org.immutables.value.Value;

/** The Windows side of a user account. */
@Value.Immutable
public abstract class WindowsUserConfigurationArgs extends InputArgs {
    WindowsUserConfigurationArgs() {}

    /** The logon type. The default is {@code Interactive}, but {@code Batch} in a pool made through the data plane. */
    @KeptIfUnset
    @Default("Interactive")
    public abstract Optional<LoginMode> loginMode();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableWindowsUserConfigurationArgs.Builder {
        Builder() {}
    }
}
