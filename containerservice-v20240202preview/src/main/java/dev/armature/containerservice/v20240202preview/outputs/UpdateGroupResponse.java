package dev.armature.containerservice.v20240202preview.outputs;

import dev.armature.containerservice.v20240202preview.inputs.UpdateGroupArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** The members that share a group name. They are upgraded one at a time. */
@Value.Immutable
public abstract class UpdateGroupResponse extends OutputType {
    UpdateGroupResponse() {}

    /** The members' {@code group}. A strategy can name it only once. */
    @ItemKey
    public abstract Optional<String> name();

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
