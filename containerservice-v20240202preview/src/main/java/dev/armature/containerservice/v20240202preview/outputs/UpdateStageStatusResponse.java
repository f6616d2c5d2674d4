package dev.armature.containerservice.v20240202preview.outputs;

import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** How far one stage of a run has got. */
@Value.Immutable
public abstract class UpdateStageStatusResponse extends OutputType {
    UpdateStageStatusResponse() {}

    /** The stage's name. */
    @ItemKey
    public abstract Optional<String> name();

    /** The state of the stage as a whole. */
    public abstract Optional<UpdateStatusResponse> status();

    /** Its groups. */
    public abstract List<UpdateGroupStatusResponse> groups();

    /** The wait that follows them, which even the last stage serves. */
    public abstract Optional<WaitStatusResponse> afterStageWaitStatus();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpdateStageStatusResponse.Builder {
        Builder() {}
    }
}
