package dev.armature.containerservice.v20260601;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;
import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.SPACES;

import dev.armature.containerservice.common.internal.NewestFleet;
import dev.armature.containerservice.common.internal.rules.FleetRules;
import dev.armature.containerservice.common.internal.rules.FleetWideRules;
import dev.armature.containerservice.v20260601.inputs.FleetHubProfileArgs;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.common.ManagedServiceIdentityArgs;
import dev.armature.core.internal.marks.ArgsMarks.CheckedTogether;
import dev.armature.core.internal.marks.ChangeMarks.Caveat;
import dev.armature.core.internal.marks.ChangeMarks.CreateOnly;
import dev.armature.core.internal.marks.ChangeMarks.Updates;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import dev.armature.core.internal.marks.WireMarks.Address;
import dev.armature.core.internal.rules.View;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** The fleet that you want: a set of Kubernetes clusters that are upgraded together. */
@Value.Immutable
@Updates(
        patch = FleetPatchArgs.class,
        newest = NewestFleet.class,
        children = {"members", "updateStrategies", "updateRuns", "autoUpgradeProfiles"})
@Caveat("Deleting the fleet deletes its members, strategies, runs and profiles. The clusters stay.")
@CheckedTogether(rules = FleetWideRules.class)
public abstract class FleetArgs extends ResourceArgs<Fleet> {
    FleetArgs() {}

    /** Reads a request body, which has no address, as the arguments of the fleet with this id. */
    public static FleetArgs fromJson(ResourceId id, String body) {
        return fromBody(id, body, FleetArgs.class);
    }

    /** The fleet's resource group. Its name has 1 to 90 letters, digits or {@code -_().}, and does not end in a dot. */
    @Address
    public abstract String resourceGroupName();

    /**
     * The fleet's name: 1 to 63 lower-case letters, digits and inner hyphens. A request needs it.
     */
    @Address
    public abstract Optional<String> fleetName();

    /** The Azure region, such as {@code westeurope}. It cannot change. */
    @CreateOnly
    @SameDespite({CASE, SPACES})
    public abstract String location();

    /** The hub cluster, which update runs do not need. It can be added later, but never changed or removed. */
    @CreateOnly(canBeAdded = true)
    @Caveat(
            "Any members that the fleet has must be reconciled to join the new hub: send each one's createOrUpdate again.")
    public abstract Optional<FleetHubProfileArgs> hubProfile();

    /** The fleet's managed identities. */
    public abstract Optional<ManagedServiceIdentityArgs> identity();

    /**
     * The ARM tags. At most 50, with names of up to 512 characters and values of up to 256. A name has no control
     * character and none of {@code <>%&\?/}.
     */
    public abstract Map<String, String> tags();

    @Override
    protected final void applyRules(View at) {
        FleetRules.fleet(at);
    }

    @Override
    public final FleetArgs with(String path, Object value) {
        return (FleetArgs) super.with(path, value);
    }

    @Override
    public final FleetArgs without(String path) {
        return (FleetArgs) super.without(path);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFleetArgs.Builder {
        Builder() {}
    }
}
