package dev.armature.core.sample;

import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.common.ManagedServiceIdentityArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.WireMarks.Address;
import dev.armature.core.sample.Parts.Extension;
import dev.armature.core.sample.Parts.ItemArgs;
import dev.armature.core.sample.Parts.ScaleSettings;
import dev.armature.core.sample.Parts.StartTask;
import dev.armature.core.sample.Parts.UserArgs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

@Value.Immutable
public abstract class FarmArgs extends ResourceArgs<Farm> {
    public static FarmArgs fromJson(ResourceId id, String body) {
        return fromBody(id, body, FarmArgs.class);
    }

    @Address
    public abstract String resourceGroupName();

    @Address
    public abstract String accountName();

    @Address
    public abstract Optional<String> farmName();

    public abstract Optional<ManagedServiceIdentityArgs> identity();

    public abstract Map<String, String> tags();

    public abstract Optional<String> vmSize();

    @Value.Default
    @Default("1")
    public int taskSlotsPerNode() {
        return 1;
    }

    public abstract Optional<StartTask> startTask();

    public abstract Optional<String> displayName();

    public abstract Optional<ScaleSettings> scaleSettings();

    public abstract Optional<State> interNodeCommunication();

    public abstract List<ItemArgs> metadata();

    public abstract List<UserArgs> userAccounts();

    public abstract List<Extension> extensions();

    @Override
    public FarmArgs with(String path, Object value) {
        return (FarmArgs) super.with(path, value);
    }

    @Override
    public FarmArgs without(String path) {
        return (FarmArgs) super.without(path);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFarmArgs.Builder {}
}
