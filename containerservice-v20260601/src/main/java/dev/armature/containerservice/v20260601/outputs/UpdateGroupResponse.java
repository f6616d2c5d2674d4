package dev.armature.containerservice.v20260601.outputs;

import dev.armature.containerservice.v20260601.inputs.UpdateGroupArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The members that share a group name. */
@Value.Immutable
public abstract class UpdateGroupResponse extends OutputType {
    UpdateGroupResponse() {}

    /** The members' {@code group}. A strategy can name it only once. */
    @ItemKey
    public abstract Optional<String> name();

    /**
     * How many of its members may upgrade at once: a count, or a share such as {@code 25%}, within the stage's own
     * limit. The service's default is 1.
     */
    public abstract Optional<String> maxConcurrency();

    /** The gates that must all open before the group starts. */
    public abstract List<GateConfigurationResponse> beforeGates();

    /** The gates that must all open before the group counts as done. */
    public abstract List<GateConfigurationResponse> afterGates();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final UpdateGroupArgs toArgs() {
        return asArgs(UpdateGroupArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpdateGroupResponse.Builder {
        Builder() {}
    }
}
