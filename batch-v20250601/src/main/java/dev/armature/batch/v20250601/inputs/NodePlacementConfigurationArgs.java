package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.NodePlacementPolicyType;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import java.util.Optional;
import org.immutables.value.Value;

/** How a pool's nodes are laid out over its region. */
@Value.Immutable
public abstract class NodePlacementConfigurationArgs extends InputArgs {
    NodePlacementConfigurationArgs() {}

    /** Whether to spread them over zones; the service's default is {@code Regional}. */
    @Default("Regional")
    public abstract Optional<NodePlacementPolicyType> policy();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNodePlacementConfigurationArgs.Builder {
        Builder() {}
    }
}
