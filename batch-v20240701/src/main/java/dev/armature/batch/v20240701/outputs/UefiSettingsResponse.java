package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.UefiSettingsArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** The firmware settings of a hardened virtual machine. */
@Value.Immutable
public abstract class UefiSettingsResponse extends OutputType {
    UefiSettingsResponse() {}

    /** Whether only signed code may boot. */
    public abstract Optional<Boolean> secureBootEnabled();

    /** Whether the machine has a virtual Trusted Platform Module. */
    public abstract Optional<Boolean> vTpmEnabled();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final UefiSettingsArgs toArgs() {
        return asArgs(UefiSettingsArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUefiSettingsResponse.Builder {
        Builder() {}
    }
}
