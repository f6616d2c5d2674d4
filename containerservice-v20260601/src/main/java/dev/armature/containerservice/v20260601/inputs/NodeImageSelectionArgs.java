package dev.armature.containerservice.v20260601.inputs;

import dev.armature.containerservice.v20260601.enums.NodeImageSelectionType;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import java.util.List;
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

    /** The newest for each cluster, the same for all, or those that you name. */
    @Default("Latest")
    public abstract NodeImageSelectionType type();

    /** For {@code Custom} alone: one image for each family that is to change. Other families stay as they are. */
    public abstract List<NodeImageVersionArgs> customNodeImageVersions();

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
