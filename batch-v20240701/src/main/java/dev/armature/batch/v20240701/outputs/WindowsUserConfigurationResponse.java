package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.LoginMode;
import dev.armature.batch.v20240701.inputs.WindowsUserConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** The Windows side of a user account. */
@Value.Immutable
public abstract class WindowsUserConfigurationResponse extends OutputType {
    WindowsUserConfigurationResponse() {}

    /** The logon type; the service's default is {@code Interactive}. */
    public abstract Optional<LoginMode> loginMode();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final WindowsUserConfigurationArgs toArgs() {
        return asArgs(WindowsUserConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableWindowsUserConfigurationResponse.Builder {
        Builder() {}
    }
}
