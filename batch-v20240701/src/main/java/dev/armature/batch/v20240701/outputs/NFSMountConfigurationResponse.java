package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.NFSMountConfigurationArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Optional;
import org.immutables.value.Value;

/** An NFS export mounted on every node. */
@Value.Immutable
public abstract class NFSMountConfigurationResponse extends OutputType {
    NFSMountConfigurationResponse() {}

    /** The export, such as {@code server:/path}. */
    public abstract Optional<String> source();

    /** Where it appears, under the node's {@code AZ_BATCH_NODE_MOUNTS_DIR}. */
    @ItemKey
    public abstract Optional<String> relativeMountPath();

    /** More arguments for the command that mounts it. */
    @Sensitive
    public abstract Optional<String> mountOptions();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final NFSMountConfigurationArgs toArgs() {
        return asArgs(NFSMountConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNFSMountConfigurationResponse.Builder {
        Builder() {}
    }
}
