package dev.armature.containerservice.v20240202preview;

import dev.armature.containerservice.common.internal.NewestFleet;
import dev.armature.containerservice.common.internal.rules.FleetWideRules;
import dev.armature.containerservice.common.internal.rules.StrategyRules;
import dev.armature.containerservice.v20240202preview.inputs.UpdateRunStrategyArgs;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.marks.ArgsMarks.CheckedTogether;
import dev.armature.core.internal.marks.ChangeMarks.Updates;
import dev.armature.core.internal.marks.WireMarks.Address;
import dev.armature.core.internal.rules.View;
import java.util.Optional;
import org.immutables.value.Value;

/** The strategy that you want to save: an order of upgrade for many runs to share. */
@Value.Immutable
@Updates(newest = NewestFleet.class)
@CheckedTogether(
        rules = FleetWideRules.class,
        reads = {FleetMember.class, FleetUpdateStrategy.class})
public abstract class FleetUpdateStrategyArgs extends ResourceArgs<FleetUpdateStrategy> {
    FleetUpdateStrategyArgs() {}

    /** Reads a request body, which has no address, as the arguments of the strategy with this id. */
    public static FleetUpdateStrategyArgs fromJson(ResourceId id, String body) {
        return fromBody(id, body, FleetUpdateStrategyArgs.class);
    }

    /** The fleet's resource group. Its name has 1 to 90 letters, digits or {@code -_().}, and does not end in a dot. */
    @Address
    public abstract String resourceGroupName();

    /** The fleet that it belongs to. */
    @Address
    public abstract String fleetName();

    /**
     * The strategy's name: 1 to 50 lower-case letters, digits and inner hyphens. A request needs it; Pulumi can make
     * one up.
     */
    @Address
    public abstract Optional<String> updateStrategyName();

    /** The stages and their groups. */
    public abstract UpdateRunStrategyArgs strategy();

    @Override
    protected final void applyRules(View at) {
        StrategyRules.strategy(at);
    }

    @Override
    public final FleetUpdateStrategyArgs with(String path, Object value) {
        return (FleetUpdateStrategyArgs) super.with(path, value);
    }

    @Override
    public final FleetUpdateStrategyArgs without(String path) {
        return (FleetUpdateStrategyArgs) super.without(path);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFleetUpdateStrategyArgs.Builder {
        Builder() {}
    }
}
