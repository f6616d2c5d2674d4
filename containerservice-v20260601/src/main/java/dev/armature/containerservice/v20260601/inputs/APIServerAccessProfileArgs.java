package dev.armature.containerservice.v20260601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.Optional;
import org.immutables.value.Value;

/** How the API server of a fleet's hub is reached. */
@Value.Immutable
public abstract class APIServerAccessProfileArgs extends InputArgs {
    APIServerAccessProfileArgs() {}

    /**
     * Whether it has only a private address; the service's default is false. A private hub needs a subnet for its
     * nodes.
     */
    @Default("false")
    public abstract Optional<Boolean> enablePrivateCluster();

    /** Whether the API server sits in a subnet of the virtual network; the service's default is false. */
    @Default("false")
    public abstract Optional<Boolean> enableVnetIntegration();

    /**
     * The resource id of the API server's subnet. It is only for VNet integration, which needs it when the nodes'
     * subnet is your own.
     */
    @SameDespite(CASE)
    public abstract Optional<String> subnetId();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAPIServerAccessProfileArgs.Builder {
        Builder() {}
    }
}
