package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.NodePlacementPolicyType;
import dev.armature.batch.v20240701.inputs.NodePlacementConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How a pool's nodes are laid out over its region. */
@Value.Immutable
public abstract class NodePlacementConfigurationResponse extends OutputType {
    NodePlacementConfigurationResponse() {}

    /** Whether to spread them over zones; the service's default is {@code Regional}. */
    public abstract Optional<NodePlacementPolicyType> policy();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final NodePlacementConfigurationArgs toArgs() {
        return asArgs(NodePlacementConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNodePlacementConfigurationResponse.Builder {
        Builder() {}
    }
}
