package dev.armature.containerservice.v20260601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The members that share a group name. */
@Value.Immutable
public abstract class UpdateGroupArgs extends InputArgs {
    UpdateGroupArgs() {}

    /** The members whose {@code group} is this name. */
    public static UpdateGroupArgs of(String name) {
        return builder().name(name).build();
    }

    /**
     * The members' {@code group}: 1 to 50 lower-case letters, digits and inner hyphens. A strategy can name it only
     * once.
     */
    @ItemKey
    public abstract String name();

    /**
     * How many of its members may upgrade at once: a count, or a share such as {@code 25%}, within the stage's own
     * limit. The service's default is 1.
     */
    @Default("1")
    public abstract Optional<String> maxConcurrency();

    /** The gates that must all open before the group starts. */
    public abstract List<GateConfigurationArgs> beforeGates();

    /** The gates that must all open before the group counts as done. */
    public abstract List<GateConfigurationArgs> afterGates();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpdateGroupArgs.Builder {
        Builder() {}
    }
}
