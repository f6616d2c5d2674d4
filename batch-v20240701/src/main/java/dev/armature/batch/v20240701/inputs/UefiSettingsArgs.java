package dev.armature.batch.v20240701.inputs;

import dev.armature.core.InputArgs;
import java.util.Optional;
import org.immutables.value.Value;

/** The firmware settings of a hardened virtual machine. */
@Value.Immutable
public abstract class UefiSettingsArgs extends InputArgs {
    UefiSettingsArgs() {}

    /** Whether only signed code may boot. It needs a security type. */
    public abstract Optional<Boolean> secureBootEnabled();

    /** Whether the machine has a virtual Trusted Platform Module. It needs a security type. */
    public abstract Optional<Boolean> vTpmEnabled();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUefiSettingsArgs.Builder {
        Builder() {}
    }
}
