package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.WindowsConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** Settings that only Windows nodes have. */
@Value.Immutable
public abstract class WindowsConfigurationResponse extends OutputType {
    WindowsConfigurationResponse() {}

    /** Whether Windows Update runs; the service's default is true. Turn it off for automatic OS upgrades. */
    public abstract Optional<Boolean> enableAutomaticUpdates();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final WindowsConfigurationArgs toArgs() {
        return asArgs(WindowsConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableWindowsConfigurationResponse.Builder {
        Builder() {}
    }
}
