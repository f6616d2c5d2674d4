package dev.armature.containerservice.v20260601.outputs;

import dev.armature.containerservice.v20260601.inputs.UpdateRunStrategyArgs;
import dev.armature.core.OutputType;
import java.util.List;
import org.immutables.value.Value;

/** The order in which a fleet's clusters are upgraded. A member in none of its groups is left out. */
@Value.Immutable
public abstract class UpdateRunStrategyResponse extends OutputType {
    UpdateRunStrategyResponse() {}

    /** The stages, at least one. They run one after another. */
    public abstract List<UpdateStageResponse> stages();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final UpdateRunStrategyArgs toArgs() {
        return asArgs(UpdateRunStrategyArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpdateRunStrategyResponse.Builder {
        Builder() {}
    }
}
