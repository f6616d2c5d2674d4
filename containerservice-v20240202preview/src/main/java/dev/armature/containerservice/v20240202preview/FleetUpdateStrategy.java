package dev.armature.containerservice.v20240202preview;

import dev.armature.containerservice.v20240202preview.enums.FleetUpdateStrategyProvisioningState;
import dev.armature.containerservice.v20240202preview.outputs.UpdateRunStrategyResponse;
import dev.armature.core.ArmJson;
import dev.armature.core.ResourceType;
import dev.armature.core.WritableResource;
import dev.armature.core.common.SystemDataResponse;
import dev.armature.core.internal.ArmType;
import dev.armature.core.internal.marks.WireMarks.Wire;
import java.util.Optional;
import org.immutables.value.Value;

/** A saved order of upgrade for many runs to share, as the service reports it. */
@Value.Immutable
public abstract class FleetUpdateStrategy extends WritableResource<FleetUpdateStrategyArgs> {
    /** The ARM type and API version of a strategy, and its names in Pulumi. */
    public static final ResourceType TYPE = ArmType.of(
            "Microsoft.ContainerService/fleets/updateStrategies",
            "2024-02-02-preview",
            "azure-native:containerservice/v20240202preview:FleetUpdateStrategy",
            "azure-native:containerservice:FleetUpdateStrategy",
            "azure-native:containerservice/v20230815preview:FleetUpdateStrategy",
            "azure-native:containerservice/v20231015:FleetUpdateStrategy",
            "azure-native:containerservice/v20240401:FleetUpdateStrategy",
            "azure-native:containerservice/v20240502preview:FleetUpdateStrategy");

    FleetUpdateStrategy() {}

    /** Reads a strategy from the JSON that ARM or the Azure CLI gives. */
    public static FleetUpdateStrategy fromJson(String json) {
        return ArmJson.read(json, FleetUpdateStrategy.class);
    }

    /** The stages and their groups. */
    public abstract Optional<UpdateRunStrategyResponse> strategy();

    /** How the last write ended. */
    public abstract Optional<FleetUpdateStrategyProvisioningState> provisioningState();

    /** Who created and last changed the strategy, and when. */
    public abstract Optional<SystemDataResponse> systemData();

    /** The version of this strategy, for a request's {@code ifMatch}. */
    @Override
    @Wire("eTag")
    public abstract Optional<String> etag();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFleetUpdateStrategy.Builder {
        Builder() {}
    }
}
