package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.DiffDiskPlacement;
import dev.armature.batch.v20240701.inputs.DiffDiskSettingsArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** Makes an OS disk ephemeral: it lives on the host and goes with the node. */
@Value.Immutable
public abstract class DiffDiskSettingsResponse extends OutputType {
    DiffDiskSettingsResponse() {}

    /** Where on the host it is kept. */
    public abstract Optional<DiffDiskPlacement> placement();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final DiffDiskSettingsArgs toArgs() {
        return asArgs(DiffDiskSettingsArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableDiffDiskSettingsResponse.Builder {
        Builder() {}
    }
}
