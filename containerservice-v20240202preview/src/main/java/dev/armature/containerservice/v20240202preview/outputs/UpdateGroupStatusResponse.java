package dev.armature.containerservice.v20240202preview.outputs;

import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** How far one group of a run has got. */
@Value.Immutable
public abstract class UpdateGroupStatusResponse extends OutputType {
    UpdateGroupStatusResponse() {}

    /** The group's name. */
    @ItemKey
    public abstract Optional<String> name();

    /** The state of the group as a whole. */
    public abstract Optional<UpdateStatusResponse> status();

    /** Its members. A group that has none is skipped. */
    public abstract List<MemberUpdateStatusResponse> members();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpdateGroupStatusResponse.Builder {
        Builder() {}
    }
}
