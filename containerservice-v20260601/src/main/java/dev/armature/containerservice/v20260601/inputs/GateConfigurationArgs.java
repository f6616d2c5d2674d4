package dev.armature.containerservice.v20260601.inputs;

import dev.armature.containerservice.v20260601.enums.GateType;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** A place where a run waits to be let through. */
@Value.Immutable
public abstract class GateConfigurationArgs extends InputArgs {
    GateConfigurationArgs() {}

    /** A gate that waits for approval, and is shown under this name. */
    public static GateConfigurationArgs approval(String displayName) {
        return builder().displayName(displayName).type(GateType.APPROVAL).build();
    }

    /** What people see it as: 1 to 100 characters. */
    @ItemKey
    public abstract Optional<String> displayName();

    /** What opens it. */
    public abstract GateType type();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableGateConfigurationArgs.Builder {
        Builder() {}
    }
}
