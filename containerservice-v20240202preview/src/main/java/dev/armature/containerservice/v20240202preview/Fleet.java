package dev.armature.containerservice.v20240202preview;

import dev.armature.containerservice.v20240202preview.enums.FleetProvisioningState;
import dev.armature.containerservice.v20240202preview.outputs.FleetHubProfileResponse;
import dev.armature.core.ArmJson;
import dev.armature.core.ResourceType;
import dev.armature.core.WritableResource;
import dev.armature.core.common.ManagedServiceIdentityResponse;
import dev.armature.core.common.SystemDataResponse;
import dev.armature.core.internal.ArmType;
import dev.armature.core.internal.marks.WireMarks.Wire;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** A fleet as the service reports it: a set of Kubernetes clusters that are upgraded together. */
@Value.Immutable
public abstract class Fleet extends WritableResource<FleetArgs> {
    /** The ARM type and API version of a fleet, and its names in Pulumi. */
    public static final ResourceType TYPE = ArmType.of(
            "Microsoft.ContainerService/fleets",
            "2024-02-02-preview",
            "azure-native:containerservice/v20240202preview:Fleet",
            "azure-native:containerservice:Fleet",
            "azure-native:containerservice/v20220602preview:Fleet",
            "azure-native:containerservice/v20220702preview:Fleet",
            "azure-native:containerservice/v20220902preview:Fleet",
            "azure-native:containerservice/v20230315preview:Fleet",
            "azure-native:containerservice/v20230615preview:Fleet",
            "azure-native:containerservice/v20230815preview:Fleet",
            "azure-native:containerservice/v20231015:Fleet",
            "azure-native:containerservice/v20240401:Fleet",
            "azure-native:containerservice/v20240502preview:Fleet");

    Fleet() {}

    /** Reads a fleet from the JSON that ARM or the Azure CLI gives. */
    public static Fleet fromJson(String json) {
        return ArmJson.read(json, Fleet.class);
    }

    /** The Azure region, such as {@code westeurope}. It cannot change. */
    public abstract Optional<String> location();

    /** How the last write stands. */
    public abstract Optional<FleetProvisioningState> provisioningState();

    /** The hub cluster, if the fleet has one. */
    public abstract Optional<FleetHubProfileResponse> hubProfile();

    /** The fleet's managed identities. */
    public abstract Optional<ManagedServiceIdentityResponse> identity();

    /** The ARM tags. */
    public abstract Map<String, String> tags();

    /** Who created and last changed the fleet, and when. */
    public abstract Optional<SystemDataResponse> systemData();

    /** The version of this fleet, for a request's {@code ifMatch}. */
    @Override
    @Wire("eTag")
    public abstract Optional<String> etag();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFleet.Builder {
        Builder() {}
    }
}
