package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.MountConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** A file system mounted on every node. Exactly one of the four kinds is set. */
@Value.Immutable
public abstract class MountConfigurationResponse extends OutputType {
    MountConfigurationResponse() {}

    /** A blob container, on Linux only. */
    public abstract Optional<AzureBlobFileSystemConfigurationResponse> azureBlobFileSystemConfiguration();

    /** An Azure Files share. */
    public abstract Optional<AzureFileShareConfigurationResponse> azureFileShareConfiguration();

    /** An NFS export. */
    public abstract Optional<NFSMountConfigurationResponse> nfsMountConfiguration();

    /** An SMB share. */
    public abstract Optional<CIFSMountConfigurationResponse> cifsMountConfiguration();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final MountConfigurationArgs toArgs() {
        return asArgs(MountConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableMountConfigurationResponse.Builder {
        Builder() {}
    }
}
