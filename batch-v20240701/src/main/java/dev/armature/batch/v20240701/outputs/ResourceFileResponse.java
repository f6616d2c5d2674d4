package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.ResourceFileArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Octal;
import java.util.Optional;
import org.immutables.value.Value;

/** Files downloaded to a node, from exactly one of a URL, a container's URL and an auto-storage container. */
@Value.Immutable
public abstract class ResourceFileResponse extends OutputType {
    ResourceFileResponse() {}

    /** The address of one file. It needs a {@link #filePath()}. */
    public abstract Optional<String> httpUrl();

    /** The address of a blob container, whose blobs are all downloaded. */
    public abstract Optional<String> storageContainerUrl();

    /** A container in the storage account that is linked to the Batch account. */
    public abstract Optional<String> autoStorageContainerName();

    /** Narrows a container to the blobs whose names start with this. */
    public abstract Optional<String> blobPrefix();

    /** Where the download goes, within the task's working directory: a file for a URL, a folder for a container. */
    @ItemKey
    public abstract Optional<String> filePath();

    /** The files' permissions in octal, on Linux only; the service's default is {@code 0770}. */
    @Octal
    public abstract Optional<String> fileMode();

    /** The identity to download with, in place of a signature in the URL. */
    public abstract Optional<ComputeNodeIdentityReferenceResponse> identityReference();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ResourceFileArgs toArgs() {
        return asArgs(ResourceFileArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableResourceFileResponse.Builder {
        Builder() {}
    }
}
