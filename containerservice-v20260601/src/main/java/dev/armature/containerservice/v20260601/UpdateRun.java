package dev.armature.containerservice.v20260601;

import dev.armature.containerservice.common.FollowUp;
import dev.armature.containerservice.common.Preflight;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.v20260601.enums.UpdateRunProvisioningState;
import dev.armature.containerservice.v20260601.outputs.ManagedClusterUpdateResponse;
import dev.armature.containerservice.v20260601.outputs.UpdateRunStatusResponse;
import dev.armature.containerservice.v20260601.outputs.UpdateRunStrategyResponse;
import dev.armature.core.ArmJson;
import dev.armature.core.ResourceType;
import dev.armature.core.WritableResource;
import dev.armature.core.common.SystemDataResponse;
import dev.armature.core.internal.ArmType;
import dev.armature.core.internal.marks.WireMarks.Wire;
import java.time.Instant;
import java.util.Collection;
import java.util.Optional;
import org.immutables.value.Value;

/** One upgrade of a fleet's clusters, and how far it has got, as the service reports it. */
@Value.Immutable
public abstract class UpdateRun extends WritableResource<UpdateRunArgs> {
    /** The ARM type and API version of a run, and its names in Pulumi. */
    public static final ResourceType TYPE = ArmType.of(
            "Microsoft.ContainerService/fleets/updateRuns",
            "2026-06-01",
            "azure-native_containerservice_v20260601:containerservice:UpdateRun",
            "azure-native:containerservice:UpdateRun",
            "azure-native:containerservice/v20230315preview:UpdateRun",
            "azure-native:containerservice/v20230615preview:UpdateRun",
            "azure-native:containerservice/v20230815preview:UpdateRun",
            "azure-native:containerservice/v20231015:UpdateRun",
            "azure-native:containerservice/v20240202preview:UpdateRun",
            "azure-native:containerservice/v20240401:UpdateRun",
            "azure-native:containerservice/v20240502preview:UpdateRun",
            "azure-native:containerservice/v20250301:UpdateRun",
            "azure-native:containerservice/v20250401preview:UpdateRun",
            "azure-native:containerservice/v20250801preview:UpdateRun",
            "azure-native:containerservice/v20260201preview:UpdateRun",
            "azure-native:containerservice/v20260302preview:UpdateRun",
            "azure-native:containerservice/v20260601:UpdateRun");

    UpdateRun() {}

    /** Reads a run from the JSON that ARM or the Azure CLI gives. */
    public static UpdateRun fromJson(String json) {
        return ArmJson.read(json, UpdateRun.class);
    }

    /** How far the run has got, down to each member. */
    public abstract Optional<UpdateRunStatusResponse> status();

    /** What is done to each cluster. */
    public abstract Optional<ManagedClusterUpdateResponse> managedClusterUpdate();

    /** The order of the upgrade: the run's own, or its copy of a saved strategy. */
    public abstract Optional<UpdateRunStrategyResponse> strategy();

    /**
     * The resource id of a saved strategy, which is copied when the run is created. Later edits do not reach the run.
     */
    public abstract Optional<String> updateStrategyId();

    /** The resource id of the auto-upgrade profile that made the run, if one did. */
    public abstract Optional<String> autoUpgradeProfileId();

    /** How the last write ended. It stays {@code Succeeded} whatever becomes of the upgrade; see {@link #status()}. */
    public abstract Optional<UpdateRunProvisioningState> provisioningState();

    /** Who created and last changed the run, and when. */
    public abstract Optional<SystemDataResponse> systemData();

    /** The version of this run, for a request's {@code ifMatch}. */
    @Override
    @Wire("eTag")
    public abstract Optional<String> etag();

    /** How far this run has got, in a form to act on or show. What is under way is timed by the system clock. */
    public final RunProgress progress() {
        return progress(Instant.now());
    }

    /** As {@link #progress()}, at a time of your choosing: a test's, or the time at which the run was saved. */
    public final RunProgress progress(Instant now) {
        return RunProgress.of(this, now);
    }

    /** Whom this run reaches among the members that its fleet has now, and how many at once. */
    public final Preflight preflight(Collection<FleetMember> members) {
        return Preflight.of(this, members);
    }

    /**
     * Does as {@link #preflight(Collection)}, and compares the run's copy of its saved strategy with that strategy now.
     *
     * @throws IllegalArgumentException if the run does not name this strategy
     */
    public final Preflight preflight(Collection<FleetMember> members, FleetUpdateStrategy strategy) {
        return Preflight.of(this, strategy, members);
    }

    /**
     * A new run for the members that this one left behind; empty if there are none.
     *
     * @throws IllegalStateException if this run has not ended
     */
    public final Optional<FollowUp<UpdateRunArgs>> followUp(String newRunName) {
        return FollowUp.of(this, newRunName, UpdateRunArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpdateRun.Builder {
        Builder() {}
    }
}
