package dev.armature.containerservice.v20260601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** A node image for a run to install. */
@Value.Immutable
public abstract class NodeImageVersionArgs extends InputArgs {
    NodeImageVersionArgs() {}

    /** The image of this family and version. */
    public static NodeImageVersionArgs of(String version) {
        return builder().version(version).build();
    }

    /** The image's family and version, such as {@code AKSUbuntu-2204gen2containerd-202510.03.0}. */
    @ItemKey
    public abstract Optional<String> version();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNodeImageVersionArgs.Builder {
        Builder() {}
    }
}
