package dev.armature.containerservice.v20260601.outputs;

import dev.armature.containerservice.v20260601.enums.GateType;
import dev.armature.containerservice.v20260601.inputs.GateConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** A place where a run waits to be let through. */
@Value.Immutable
public abstract class GateConfigurationResponse extends OutputType {
    GateConfigurationResponse() {}

    /** What people see it as: 1 to 100 characters. */
    public abstract Optional<String> displayName();

    /** What opens it. */
    public abstract Optional<GateType> type();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final GateConfigurationArgs toArgs() {
        return asArgs(GateConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableGateConfigurationResponse.Builder {
        Builder() {}
    }
}
