package dev.armature.batch.v20240701.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Octal;
import java.util.Optional;
import org.immutables.value.Value;

/** Files downloaded to a node, from exactly one of a URL, a container's URL and an auto-storage container. */
@Value.Immutable
public abstract class ResourceFileArgs extends InputArgs {
    ResourceFileArgs() {}

    /** The file at a public or signed URL, saved at this path in the working directory. */
    public static ResourceFileArgs url(String httpUrl, String filePath) {
        return builder().httpUrl(httpUrl).filePath(filePath).build();
    }

    /** A blob, downloaded as one of the pool's identities and saved at this path in the working directory. */
    public static ResourceFileArgs url(String httpUrl, ComputeNodeIdentityReferenceArgs identity, String filePath) {
        return builder()
                .httpUrl(httpUrl)
                .identityReference(identity)
                .filePath(filePath)
                .build();
    }

    /** All the blobs of the container at a public or signed URL. */
    public static ResourceFileArgs container(String storageContainerUrl) {
        return builder().storageContainerUrl(storageContainerUrl).build();
    }

    /** All the blobs of a container, downloaded as one of the pool's identities. */
    public static ResourceFileArgs container(String storageContainerUrl, ComputeNodeIdentityReferenceArgs identity) {
        return builder()
                .storageContainerUrl(storageContainerUrl)
                .identityReference(identity)
                .build();
    }

    /** All the blobs of a container in the storage account that is linked to the Batch account. */
    public static ResourceFileArgs autoStorage(String containerName) {
        return builder().autoStorageContainerName(containerName).build();
    }

    /** The address of one file. It needs a {@link #filePath()}. */
    public abstract Optional<String> httpUrl();

    /** The address of a blob container, whose blobs are all downloaded. */
    public abstract Optional<String> storageContainerUrl();

    /** A container in the storage account that is linked to the Batch account. */
    public abstract Optional<String> autoStorageContainerName();

    /** Narrows a container to the blobs whose names start with this. It does not go with an {@link #httpUrl()}. */
    public abstract Optional<String> blobPrefix();

    /**
     * Where the download goes, within the task's working directory: a file for a URL, a folder for a container. It
     * cannot climb out through {@code ..}.
     */
    @ItemKey
    public abstract Optional<String> filePath();

    /** The files' permissions in octal, on Linux only; the service's default is {@code 0770}. */
    @Default("0770")
    @Octal
    public abstract Optional<String> fileMode();

    /** The identity to download with, in place of a signature in the URL. */
    public abstract Optional<ComputeNodeIdentityReferenceArgs> identityReference();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableResourceFileArgs.Builder {
        Builder() {}
    }
}
