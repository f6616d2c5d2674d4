package dev.armature.containerservice.v20240202preview;

import dev.armature.containerservice.v20240202preview.enums.FleetMemberProvisioningState;
import dev.armature.core.ArmJson;
import dev.armature.core.ResourceType;
import dev.armature.core.WritableResource;
import dev.armature.core.common.SystemDataResponse;
import dev.armature.core.internal.ArmType;
import dev.armature.core.internal.marks.WireMarks.Wire;
import java.util.Optional;
import org.immutables.value.Value;

/** An AKS cluster's place in a fleet, as the service reports it. */
@Value.Immutable
public abstract class FleetMember extends WritableResource<FleetMemberArgs> {
    /** The ARM type and API version of a member, and its names in Pulumi. */
    public static final ResourceType TYPE = ArmType.of(
            "Microsoft.ContainerService/fleets/members",
            "2024-02-02-preview",
            "azure-native:containerservice/v20240202preview:FleetMember",
            "azure-native:containerservice:FleetMember",
            "azure-native:containerservice/v20220602preview:FleetMember",
            "azure-native:containerservice/v20220702preview:FleetMember",
            "azure-native:containerservice/v20220902preview:FleetMember",
            "azure-native:containerservice/v20230315preview:FleetMember",
            "azure-native:containerservice/v20230615preview:FleetMember",
            "azure-native:containerservice/v20230815preview:FleetMember",
            "azure-native:containerservice/v20231015:FleetMember",
            "azure-native:containerservice/v20240401:FleetMember",
            "azure-native:containerservice/v20240502preview:FleetMember");

    FleetMember() {}

    /** Reads a member from the JSON that ARM or the Azure CLI gives. */
    public static FleetMember fromJson(String json) {
        return ArmJson.read(json, FleetMember.class);
    }

    /** The cluster's resource id, in any subscription of the fleet's tenant. It cannot change. */
    public abstract Optional<String> clusterResourceId();

    /** The update group, by which a strategy picks members: 1 to 50 lower-case letters, digits and inner hyphens. */
    public abstract Optional<String> group();

    /** How the last write stands. */
    public abstract Optional<FleetMemberProvisioningState> provisioningState();

    /** Who created and last changed the member, and when. */
    public abstract Optional<SystemDataResponse> systemData();

    /** The version of this member, for a request's {@code ifMatch}. */
    @Override
    @Wire("eTag")
    public abstract Optional<String> etag();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFleetMember.Builder {
        Builder() {}
    }
}
