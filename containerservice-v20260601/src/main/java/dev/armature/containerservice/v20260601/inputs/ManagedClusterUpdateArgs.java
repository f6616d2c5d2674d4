package dev.armature.containerservice.v20260601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ChangeMarks.CreateOnly;
import java.util.Optional;
import org.immutables.value.Value;

/** What a run does to each cluster. */
@Value.Immutable
public abstract class ManagedClusterUpdateArgs extends InputArgs {
    ManagedClusterUpdateArgs() {}

    /** What is upgraded, and to which version. */
    public abstract ManagedClusterUpgradeSpecArgs upgrade();

    /** How node images are picked. It cannot change once the run exists. */
    @CreateOnly
    public abstract Optional<NodeImageSelectionArgs> nodeImageSelection();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableManagedClusterUpdateArgs.Builder {
        Builder() {}
    }
}
