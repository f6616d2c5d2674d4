package dev.armature.containerservice.v20260601;

import dev.armature.containerservice.v20260601.enums.AutoUpgradeProfileProvisioningState;
import dev.armature.containerservice.v20260601.enums.UpgradeChannel;
import dev.armature.containerservice.v20260601.outputs.AutoUpgradeNodeImageSelectionResponse;
import dev.armature.containerservice.v20260601.outputs.AutoUpgradeProfileStatusResponse;
import dev.armature.core.ArmJson;
import dev.armature.core.ResourceType;
import dev.armature.core.WritableResource;
import dev.armature.core.common.SystemDataResponse;
import dev.armature.core.internal.ArmType;
import dev.armature.core.internal.marks.WireMarks.Wire;
import java.util.Optional;
import org.immutables.value.Value;

/** A standing order to start a run whenever AKS releases a version, as the service reports it. */
@Value.Immutable
public abstract class AutoUpgradeProfile extends WritableResource<AutoUpgradeProfileArgs> {
    /** The ARM type and API version of a profile, and its names in Pulumi. */
    public static final ResourceType TYPE = ArmType.of(
            "Microsoft.ContainerService/fleets/autoUpgradeProfiles",
            "2026-06-01",
            "azure-native_containerservice_v20260601:containerservice:AutoUpgradeProfile",
            "azure-native:containerservice:AutoUpgradeProfile",
            "azure-native:containerservice/v20240502preview:AutoUpgradeProfile",
            "azure-native:containerservice/v20250301:AutoUpgradeProfile",
            "azure-native:containerservice/v20250401preview:AutoUpgradeProfile",
            "azure-native:containerservice/v20250801preview:AutoUpgradeProfile",
            "azure-native:containerservice/v20260201preview:AutoUpgradeProfile",
            "azure-native:containerservice/v20260302preview:AutoUpgradeProfile",
            "azure-native:containerservice/v20260601:AutoUpgradeProfile");

    AutoUpgradeProfile() {}

    /** Reads a profile from the JSON that ARM or the Azure CLI gives. */
    public static AutoUpgradeProfile fromJson(String json) {
        return ArmJson.read(json, AutoUpgradeProfile.class);
    }

    /** Which releases of AKS start a run. */
    public abstract Optional<UpgradeChannel> channel();

    /** The minor version to follow, such as {@code 1.30}. Only the channel of that name takes it, and needs it. */
    public abstract Optional<String> targetKubernetesVersion();

    /**
     * Whether to go on following that version once only long-term support covers it; the service's default is false.
     */
    public abstract Optional<Boolean> longTermSupport();

    /** The resource id of a saved strategy. With none, all members are upgraded one at a time. */
    public abstract Optional<String> updateStrategyId();

    /** How its runs pick node images. */
    public abstract Optional<AutoUpgradeNodeImageSelectionResponse> nodeImageSelection();

    /** Whether it starts no runs for now; the service's default is false. */
    public abstract Optional<Boolean> disabled();

    /** Its latest try at starting a run. */
    public abstract Optional<AutoUpgradeProfileStatusResponse> autoUpgradeProfileStatus();

    /** How the last write ended. */
    public abstract Optional<AutoUpgradeProfileProvisioningState> provisioningState();

    /** Who created and last changed the profile, and when. */
    public abstract Optional<SystemDataResponse> systemData();

    /** The version of this profile, for a request's {@code ifMatch}. */
    @Override
    @Wire("eTag")
    public abstract Optional<String> etag();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAutoUpgradeProfile.Builder {
        Builder() {}
    }
}
