package dev.armature.containerservice.v20240202preview.outputs;

import dev.armature.containerservice.v20240202preview.enums.NodeImageSelectionType;
import dev.armature.containerservice.v20240202preview.inputs.NodeImageSelectionArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How a run picks node images. */
@Value.Immutable
public abstract class NodeImageSelectionResponse extends OutputType {
    NodeImageSelectionResponse() {}

    /** The newest for each cluster, or the same for all. */
    public abstract Optional<NodeImageSelectionType> type();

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
