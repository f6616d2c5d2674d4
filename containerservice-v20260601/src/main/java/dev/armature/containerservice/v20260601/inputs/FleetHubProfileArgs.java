package dev.armature.containerservice.v20260601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.KeptIfUnset;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.Optional;
import org.immutables.value.Value;

/** The cluster that Azure runs for a fleet, from which workloads are placed on members. */
@Value.Immutable
public abstract class FleetHubProfileArgs extends InputArgs {
    FleetHubProfileArgs() {}

    /** The start of the hub's host name: 1 to 54 letters, digits and inner hyphens. If unset, the service chooses. */
    @KeptIfUnset
    @SameDespite(CASE)
    public abstract Optional<String> dnsPrefix();

    /** The hub's nodes. */
    public abstract Optional<AgentProfileArgs> agentProfile();

    /** How the hub's API server is reached. */
    public abstract Optional<APIServerAccessProfileArgs> apiServerAccessProfile();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFleetHubProfileArgs.Builder {
        Builder() {}
    }
}
