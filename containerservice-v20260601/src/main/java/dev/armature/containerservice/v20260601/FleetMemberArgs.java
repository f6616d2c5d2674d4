package dev.armature.containerservice.v20260601;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.containerservice.common.internal.NewestFleet;
import dev.armature.containerservice.common.internal.rules.FleetWideRules;
import dev.armature.containerservice.common.internal.rules.MemberRules;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.marks.ArgsMarks.CheckedTogether;
import dev.armature.core.internal.marks.ChangeMarks.CreateOnly;
import dev.armature.core.internal.marks.ChangeMarks.Updates;
import dev.armature.core.internal.marks.ComparisonMarks.Labels;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import dev.armature.core.internal.marks.WireMarks.Address;
import dev.armature.core.internal.rules.View;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** The membership that you want: an AKS cluster's place in a fleet. */
@Value.Immutable
@Updates(patch = FleetMemberPatchArgs.class, exclusive = "clusterResourceId", newest = NewestFleet.class)
@CheckedTogether(
        rules = FleetWideRules.class,
        reads = {FleetMember.class, FleetUpdateStrategy.class})
public abstract class FleetMemberArgs extends ResourceArgs<FleetMember> {
    FleetMemberArgs() {}

    /** Reads a request body, which has no address, as the arguments of the member with this id. */
    public static FleetMemberArgs fromJson(ResourceId id, String body) {
        return fromBody(id, body, FleetMemberArgs.class);
    }

    /** The fleet's resource group. Its name has 1 to 90 letters, digits or {@code -_().}, and does not end in a dot. */
    @Address
    public abstract String resourceGroupName();

    /** The fleet to join. */
    @Address
    public abstract String fleetName();

    /**
     * The member's name: 1 to 50 lower-case letters, digits and inner hyphens. A request needs it.
     */
    @Address
    public abstract Optional<String> fleetMemberName();

    /** The cluster's resource id, in any subscription of the fleet's tenant. It cannot change. */
    @CreateOnly
    @SameDespite(CASE)
    public abstract String clusterResourceId();

    /** The update group, by which a strategy picks members: 1 to 50 lower-case letters, digits and inner hyphens. */
    public abstract Optional<String> group();

    /**
     * Its Kubernetes labels. The service adds its own, under {@code fleet.azure.com/}. Each key and value must be one
     * that Kubernetes takes.
     */
    @Labels(reservedPrefix = "fleet.azure.com/")
    public abstract Map<String, String> labels();

    @Override
    protected final void applyRules(View at) {
        MemberRules.member(at);
    }

    @Override
    public final FleetMemberArgs with(String path, Object value) {
        return (FleetMemberArgs) super.with(path, value);
    }

    @Override
    public final FleetMemberArgs without(String path) {
        return (FleetMemberArgs) super.without(path);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFleetMemberArgs.Builder {
        Builder() {}
    }
}
