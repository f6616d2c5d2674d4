package dev.armature.batch.v20240701.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Optional;
import org.immutables.value.Value;

/** An NFS export mounted on every node. */
@Value.Immutable
public abstract class NFSMountConfigurationArgs extends InputArgs {
    NFSMountConfigurationArgs() {}

    /** The export, such as {@code server:/path}. */
    public abstract String source();

    /** Where it appears, under the node's {@code AZ_BATCH_NODE_MOUNTS_DIR}. Each mount needs its own. */
    @ItemKey
    public abstract String relativeMountPath();

    /** More arguments for the command that mounts it. */
    @Sensitive
    public abstract Optional<String> mountOptions();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNFSMountConfigurationArgs.Builder {
        Builder() {}
    }
}
