package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.AzureBlobFileSystemConfigurationArgs;
import dev.armature.core.OutputType;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Optional;
import org.immutables.value.Value;

/** A blob container mounted with blobfuse, using exactly one of a key, a signature and an identity. */
@Value.Immutable
public abstract class AzureBlobFileSystemConfigurationResponse extends OutputType {
    AzureBlobFileSystemConfigurationResponse() {}

    /** The storage account. */
    public abstract Optional<String> accountName();

    /** The container in that account. */
    public abstract Optional<String> containerName();

    /** Where it appears, under the node's {@code AZ_BATCH_NODE_MOUNTS_DIR}. */
    @ItemKey
    public abstract Optional<String> relativeMountPath();

    /** The identity to sign in with. */
    public abstract Optional<ComputeNodeIdentityReferenceResponse> identityReference();

    /** The storage account's key. The service withholds it. */
    public abstract Optional<Secret> accountKey();

    /** A shared access signature for the container. The service withholds it. */
    public abstract Optional<Secret> sasKey();

    /** More arguments for blobfuse, as on a command line. */
    @Sensitive
    public abstract Optional<String> blobfuseOptions();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final AzureBlobFileSystemConfigurationArgs toArgs() {
        return asArgs(AzureBlobFileSystemConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAzureBlobFileSystemConfigurationResponse.Builder {
        Builder() {}
    }
}
