package dev.armature.containerservice.v20260601;

import dev.armature.containerservice.v20260601.enums.GateState;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.WireMarks.Enveloped;
import org.immutables.value.Value;

/** A change to a gate. */
@Enveloped
@Value.Immutable
public abstract class GatePatchArgs extends InputArgs {
    GatePatchArgs() {}

    /** The state to put it in. */
    public abstract GateState state();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableGatePatchArgs.Builder {
        Builder() {}
    }
}
