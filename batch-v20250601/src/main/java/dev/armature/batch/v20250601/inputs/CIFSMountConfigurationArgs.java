package dev.armature.batch.v20250601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Optional;
import org.immutables.value.Value;

/** An SMB (CIFS) share mounted on every node. */
@Value.Immutable
public abstract class CIFSMountConfigurationArgs extends InputArgs {
    CIFSMountConfigurationArgs() {}

    /** The share, such as {@code //server/share}. */
    public abstract String source();

    /** Where it appears, under the node's {@code AZ_BATCH_NODE_MOUNTS_DIR}. Each mount needs its own. */
    @ItemKey
    public abstract String relativeMountPath();

    /** The user to sign in as. */
    public abstract String userName();

    /** The password of the {@link #userName()}. */
    public abstract Secret password();

    /** More arguments for {@code mount} on Linux, or {@code net use} on Windows. */
    @Sensitive
    public abstract Optional<String> mountOptions();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableCIFSMountConfigurationArgs.Builder {
        Builder() {}
    }
}
