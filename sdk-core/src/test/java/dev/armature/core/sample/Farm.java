package dev.armature.core.sample;

import dev.armature.core.ArmJson;
import dev.armature.core.ResourceType;
import dev.armature.core.WritableResource;
import dev.armature.core.common.ManagedServiceIdentityResponse;
import dev.armature.core.internal.ArmType;
import dev.armature.core.internal.marks.WireMarks.Wire;
import dev.armature.core.sample.Parts.AutoScaleRun;
import dev.armature.core.sample.Parts.Extension;
import dev.armature.core.sample.Parts.Item;
import dev.armature.core.sample.Parts.ScaleSettings;
import dev.armature.core.sample.Parts.StartTask;
import dev.armature.core.sample.Parts.User;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

@Value.Immutable
public abstract class Farm extends WritableResource<FarmArgs> {
    public static final ResourceType TYPE =
            ArmType.of("Example.Render/accounts/farms", "2030-01-01", "example:render:Farm");

    public static Farm fromJson(String json) {
        return ArmJson.read(json, Farm.class);
    }

    @Override
    @Wire("eTag")
    public abstract Optional<String> etag();

    public abstract Optional<ManagedServiceIdentityResponse> identity();

    public abstract Map<String, String> tags();

    public abstract Optional<String> vmSize();

    public abstract Optional<Integer> taskSlotsPerNode();

    public abstract Optional<StartTask> startTask();

    public abstract Optional<String> displayName();

    public abstract Optional<ScaleSettings> scaleSettings();

    public abstract Optional<State> interNodeCommunication();

    public abstract List<Item> metadata();

    public abstract List<User> userAccounts();

    public abstract List<Extension> extensions();

    public abstract List<String> applicationLicenses();

    public abstract Optional<Integer> currentDedicatedNodes();

    public abstract Optional<State> allocationState();

    public abstract Optional<State> provisioningState();

    public abstract Optional<Instant> creationTime();

    public abstract Optional<AutoScaleRun> autoScaleRun();

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFarm.Builder {}
}
