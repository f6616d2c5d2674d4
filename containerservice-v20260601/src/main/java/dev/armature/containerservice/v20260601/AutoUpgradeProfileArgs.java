package dev.armature.containerservice.v20260601;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.containerservice.common.internal.NewestFleet;
import dev.armature.containerservice.common.internal.rules.FleetWideRules;
import dev.armature.containerservice.common.internal.rules.ProfileRules;
import dev.armature.containerservice.v20260601.enums.UpgradeChannel;
import dev.armature.containerservice.v20260601.inputs.AutoUpgradeNodeImageSelectionArgs;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.marks.ArgsMarks.CheckedTogether;
import dev.armature.core.internal.marks.ChangeMarks.Caveat;
import dev.armature.core.internal.marks.ChangeMarks.Updates;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import dev.armature.core.internal.marks.WireMarks.Address;
import dev.armature.core.internal.rules.View;
import java.util.Optional;
import org.immutables.value.Value;

/** The profile that you want: a standing order to start a run whenever AKS releases a version. */
@Value.Immutable
@Updates(newest = NewestFleet.class, afterSiblings = true)
@CheckedTogether(
        rules = FleetWideRules.class,
        reads = {FleetMember.class, FleetUpdateStrategy.class})
public abstract class AutoUpgradeProfileArgs extends ResourceArgs<AutoUpgradeProfile> {
    AutoUpgradeProfileArgs() {}

    /** Reads a request body, which has no address, as the arguments of the profile with this id. */
    public static AutoUpgradeProfileArgs fromJson(ResourceId id, String body) {
        return fromBody(id, body, AutoUpgradeProfileArgs.class);
    }

    /** The fleet's resource group. Its name has 1 to 90 letters, digits or {@code -_().}, and does not end in a dot. */
    @Address
    public abstract String resourceGroupName();

    /** The fleet to upgrade. */
    @Address
    public abstract String fleetName();

    /** The profile's name: 1 to 50 lower-case letters, digits and inner hyphens. A request needs it. */
    @Address
    public abstract Optional<String> autoUpgradeProfileName();

    /** Which releases of AKS start a run. */
    public abstract UpgradeChannel channel();

    /** The minor version to follow, such as {@code 1.30}. Only the channel of that name takes it, and needs it. */
    public abstract Optional<String> targetKubernetesVersion();

    /**
     * Whether to go on following the {@link #targetKubernetesVersion()} once only long-term support covers it. Only
     * that channel takes true; the service's default is false.
     */
    @Default("false")
    public abstract Optional<Boolean> longTermSupport();

    /**
     * The resource id of a saved strategy. With none, all members are upgraded one at a time. It should be in the same
     * fleet.
     */
    @SameDespite(CASE)
    @Caveat(
            "Azure may refuse to change updateStrategyId, which its specification marks as fixed at creation. If so, delete the profile and make it again.")
    public abstract Optional<String> updateStrategyId();

    /** How its runs pick node images. */
    @Caveat(
            "Azure may refuse to change nodeImageSelection, which its specification marks as fixed at creation. If so, delete the profile and make it again.")
    public abstract Optional<AutoUpgradeNodeImageSelectionArgs> nodeImageSelection();

    /** Whether it starts no runs for now; the service's default is false. */
    @Default("false")
    public abstract Optional<Boolean> disabled();

    @Override
    protected final void applyRules(View at) {
        ProfileRules.profile(at);
    }

    @Override
    public final AutoUpgradeProfileArgs with(String path, Object value) {
        return (AutoUpgradeProfileArgs) super.with(path, value);
    }

    @Override
    public final AutoUpgradeProfileArgs without(String path) {
        return (AutoUpgradeProfileArgs) super.without(path);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAutoUpgradeProfileArgs.Builder {
        Builder() {}
    }
}
