package dev.armature.containerservice.v20260601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** One step of a strategy: some groups, and then a wait. */
@Value.Immutable
public abstract class UpdateStageArgs extends InputArgs {
    UpdateStageArgs() {}

    /** A stage of the groups with these names, and no wait. */
    public static UpdateStageArgs of(String name, String... groups) {
        Builder stage = builder().name(name);
        for (String group : groups) {
            stage.addGroup(UpdateGroupArgs.of(group));
        }
        return stage.build();
    }

    /** A name that is unique in the strategy: 1 to 50 lower-case letters, digits and inner hyphens. */
    @ItemKey
    public abstract String name();

    /** The groups, 1 to 50 of them. They are upgraded side by side. */
    public abstract List<UpdateGroupArgs> groups();

    /** How many seconds to wait once the groups are done, 0 or more; the service's default is 0. */
    @Default("0")
    public abstract Optional<Integer> afterStageWaitInSeconds();

    /**
     * How many members of all its groups may upgrade at once: a count up to 50, or a share such as {@code 25%}. The
     * service's default is 50.
     */
    @Default("50")
    public abstract Optional<String> maxConcurrency();

    /** The gates that must all open before the stage starts. */
    public abstract List<GateConfigurationArgs> beforeGates();

    /** The gates that must all open before the stage counts as done. They run beside the wait. */
    public abstract List<GateConfigurationArgs> afterGates();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpdateStageArgs.Builder {
        Builder() {}
    }
}
