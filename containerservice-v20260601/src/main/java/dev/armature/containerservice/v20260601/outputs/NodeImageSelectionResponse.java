package dev.armature.containerservice.v20260601.outputs;

import dev.armature.containerservice.v20260601.enums.NodeImageSelectionType;
import dev.armature.containerservice.v20260601.inputs.NodeImageSelectionArgs;
import dev.armature.core.OutputType;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** How a run picks node images. */
@Value.Immutable
public abstract class NodeImageSelectionResponse extends OutputType {
    NodeImageSelectionResponse() {}

    /** The newest for each cluster, the same for all, or those that you name. */
    public abstract Optional<NodeImageSelectionType> type();

    /** For {@code Custom} alone: one image for each family that is to change. Other families stay as they are. */
    public abstract List<NodeImageVersionResponse> customNodeImageVersions();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final NodeImageSelectionArgs toArgs() {
        return asArgs(NodeImageSelectionArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNodeImageSelectionResponse.Builder {
        Builder() {}
    }
}
