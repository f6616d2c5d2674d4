package dev.armature.batch.v20240701.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ArgsMarks.ImpliedSecret;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Optional;
import org.immutables.value.Value;

/** A blob container mounted with blobfuse, using exactly one of a key, a signature and an identity. */
@Value.Immutable
public abstract class AzureBlobFileSystemConfigurationArgs extends InputArgs {
    AzureBlobFileSystemConfigurationArgs() {}

    /** The storage account. */
    public abstract String accountName();

    /** The container in that account. */
    public abstract String containerName();

    /** Where it appears, under the node's {@code AZ_BATCH_NODE_MOUNTS_DIR}. Each mount needs its own. */
    @ItemKey
    public abstract String relativeMountPath();

    /** Which of the pool's identities signs in, in place of a key or a signature. */
    public abstract Optional<ComputeNodeIdentityReferenceArgs> identityReference();

    /** The storage account's key, in place of a signature or an identity. */
    @ImpliedSecret(unless = {"sasKey", "identityReference"})
    public abstract Optional<Secret> accountKey();

    /** A shared access signature for the container, in place of a key or an identity. */
    public abstract Optional<Secret> sasKey();

    /** More arguments for blobfuse, as on a command line. */
    @Sensitive
    public abstract Optional<String> blobfuseOptions();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAzureBlobFileSystemConfigurationArgs.Builder {
        Builder() {}
    }
}
