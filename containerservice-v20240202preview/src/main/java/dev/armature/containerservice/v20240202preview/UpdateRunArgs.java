package dev.armature.containerservice.v20240202preview;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.containerservice.common.internal.NewestFleet;
import dev.armature.containerservice.common.internal.rules.FleetWideRules;
import dev.armature.containerservice.common.internal.rules.RunRules;
import dev.armature.containerservice.v20240202preview.inputs.ManagedClusterUpdateArgs;
import dev.armature.containerservice.v20240202preview.inputs.UpdateRunStrategyArgs;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.marks.ArgsMarks.CheckedTogether;
import dev.armature.core.internal.marks.ArgsMarks.CopyOf;
import dev.armature.core.internal.marks.ChangeMarks.Updates;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import dev.armature.core.internal.marks.WireMarks.Address;
import dev.armature.core.internal.rules.View;
import java.util.Optional;
import org.immutables.value.Value;

/**
 * The run that you want: one upgrade of a fleet's clusters.
 *
 * <p>Creating a run does not start it, and once started it cannot change. With no strategy of either kind, it upgrades
 * every member, one at a time.
 */
@Value.Immutable
@Updates(
        onlyWhile = "status.status.state",
        is = "NotStarted",
        underWay = {"Running", "Pending", "Stopping"},
        newest = NewestFleet.class,
        afterSiblings = true)
@CheckedTogether(
        rules = FleetWideRules.class,
        reads = {FleetMember.class, FleetUpdateStrategy.class})
public abstract class UpdateRunArgs extends ResourceArgs<UpdateRun> {
    UpdateRunArgs() {}

    /** Reads a request body, which has no address, as the arguments of the run with this id. */
    public static UpdateRunArgs fromJson(ResourceId id, String body) {
        return fromBody(id, body, UpdateRunArgs.class);
    }

    /** The fleet's resource group. Its name has 1 to 90 letters, digits or {@code -_().}, and does not end in a dot. */
    @Address
    public abstract String resourceGroupName();

    /** The fleet to upgrade. */
    @Address
    public abstract String fleetName();

    /**
     * The run's name: 1 to 50 lower-case letters, digits and inner hyphens. A request needs it; Pulumi can make one up.
     */
    @Address
    public abstract Optional<String> updateRunName();

    /** What is done to each cluster. */
    public abstract ManagedClusterUpdateArgs managedClusterUpdate();

    /** The order of the upgrade, in place of an {@link #updateStrategyId()}. */
    @CopyOf("updateStrategyId")
    public abstract Optional<UpdateRunStrategyArgs> strategy();

    /**
     * The resource id of a saved strategy, which is copied when the run is created. Later edits do not reach the run.
     * It should be in the same fleet.
     */
    @SameDespite(CASE)
    public abstract Optional<String> updateStrategyId();

    @Override
    protected final void applyRules(View at) {
        RunRules.run(at);
    }

    @Override
    public final UpdateRunArgs with(String path, Object value) {
        return (UpdateRunArgs) super.with(path, value);
    }

    @Override
    public final UpdateRunArgs without(String path) {
        return (UpdateRunArgs) super.without(path);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpdateRunArgs.Builder {
        Builder() {}
    }
}
