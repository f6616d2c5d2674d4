package dev.armature.containerservice.v20240202preview.inputs;

import dev.armature.containerservice.v20240202preview.enums.NodeImageSelectionType;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import org.immutables.value.Value;

/** How a run picks node images. */
@Value.Immutable
public abstract class NodeImageSelectionArgs extends InputArgs {
    NodeImageSelectionArgs() {}

    /** Each cluster gets the newest image that its region has. */
    public static NodeImageSelectionArgs latest() {
        return builder().type(NodeImageSelectionType.LATEST).build();
    }

    /** All clusters get the same image: the newest that all their regions have. */
    public static NodeImageSelectionArgs consistent() {
        return builder().type(NodeImageSelectionType.CONSISTENT).build();
    }

    /** The newest for each cluster, or the same for all. */
    @Default("Latest")
    public abstract NodeImageSelectionType type();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNodeImageSelectionArgs.Builder {
        Builder() {}
    }
}
