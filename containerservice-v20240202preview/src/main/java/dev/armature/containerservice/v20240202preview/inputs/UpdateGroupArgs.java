package dev.armature.containerservice.v20240202preview.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import org.immutables.value.Value;

/** The members that share a group name. They are upgraded one at a time. */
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
