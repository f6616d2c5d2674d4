package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.CIFSMountConfigurationArgs;
import dev.armature.core.OutputType;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Optional;
import org.immutables.value.Value;

/** An SMB (CIFS) share mounted on every node. */
@Value.Immutable
public abstract class CIFSMountConfigurationResponse extends OutputType {
    CIFSMountConfigurationResponse() {}

    /** The share, such as {@code //server/share}. */
    public abstract Optional<String> source();

    /** Where it appears, under the node's {@code AZ_BATCH_NODE_MOUNTS_DIR}. */
    @ItemKey
    public abstract Optional<String> relativeMountPath();

    /** The user to sign in as. */
    public abstract Optional<String> userName();

    /** That user's password. The service withholds it. */
    public abstract Optional<Secret> password();

    /** More arguments for {@code mount} on Linux, or {@code net use} on Windows. */
    @Sensitive
    public abstract Optional<String> mountOptions();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final CIFSMountConfigurationArgs toArgs() {
        return asArgs(CIFSMountConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableCIFSMountConfigurationResponse.Builder {
        Builder() {}
    }
}
