package dev.armature.containerservice.v20240202preview.inputs;

import dev.armature.containerservice.v20240202preview.enums.NodeImageSelectionType;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import org.immutables.value.Value;

/** How a run picks node images. */
@Value.Immutable
public abstract class NodeImageSelectionArgs extends InputArgs {
    NodeImageSelectionArgs() {}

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
