package dev.armature.containerservice.v20260601.outputs;

import dev.armature.containerservice.v20260601.inputs.UpdateStageArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** One step of a strategy: some groups, and then a wait. */
@Value.Immutable
public abstract class UpdateStageResponse extends OutputType {
    UpdateStageResponse() {}

    /** A name that is unique in the strategy: 1 to 50 lower-case letters, digits and inner hyphens. */
    @ItemKey
    public abstract Optional<String> name();

    /** The groups, 1 to 50 of them. They are upgraded side by side. */
    public abstract List<UpdateGroupResponse> groups();

    /** How many seconds to wait once the groups are done; the service's default is 0. */
    public abstract Optional<Integer> afterStageWaitInSeconds();

    /**
     * How many members of all its groups may upgrade at once: a count up to 50, or a share such as {@code 25%}. The
     * service's default is 50.
     */
    public abstract Optional<String> maxConcurrency();

    /** The gates that must all open before the stage starts. */
    public abstract List<GateConfigurationResponse> beforeGates();

    /** The gates that must all open before the stage counts as done. They run beside the wait. */
    public abstract List<GateConfigurationResponse> afterGates();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final UpdateStageArgs toArgs() {
        return asArgs(UpdateStageArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpdateStageResponse.Builder {
        Builder() {}
    }
}
