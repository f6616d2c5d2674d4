package dev.armature.containerservice.v20240202preview.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ArgsMarks.Required;
import dev.armature.core.internal.marks.ComparisonMarks.Ordered;
import java.util.List;
import org.immutables.value.Value;

/** The order in which a fleet's clusters are upgraded. A member in none of its groups is left out. */
@Value.Immutable
public abstract class UpdateRunStrategyArgs extends InputArgs {
    UpdateRunStrategyArgs() {}

    /** These stages, one after another. */
    public static UpdateRunStrategyArgs of(UpdateStageArgs... stages) {
        return builder().addStages(stages).build();
    }

    /** The stages, at least one. They run one after another. */
    @Required
    @Ordered
    public abstract List<UpdateStageArgs> stages();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpdateRunStrategyArgs.Builder {
        Builder() {}
    }
}
