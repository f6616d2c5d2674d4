package dev.armature.batch.v20240701.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.Secret;
import java.util.Optional;
import org.immutables.value.Value;

/** A file system mounted on every node. Exactly one of the four kinds is set. */
@Value.Immutable
public abstract class MountConfigurationArgs extends InputArgs {
    MountConfigurationArgs() {}

    /** A blob container, reached as one of the pool's identities. It appears under {@code AZ_BATCH_NODE_MOUNTS_DIR}. */
    public static MountConfigurationArgs blob(
            String accountName, ComputeNodeIdentityReferenceArgs identity, String containerName, String mountPath) {
        return builder()
                .azureBlobFileSystemConfiguration(AzureBlobFileSystemConfigurationArgs.builder()
                        .accountName(accountName)
                        .identityReference(identity)
                        .containerName(containerName)
                        .relativeMountPath(mountPath)
                        .build())
                .build();
    }

    /** A blob container, reached with the storage account's key. */
    public static MountConfigurationArgs blob(
            String accountName, Secret accountKey, String containerName, String mountPath) {
        return builder()
                .azureBlobFileSystemConfiguration(AzureBlobFileSystemConfigurationArgs.builder()
                        .accountName(accountName)
                        .accountKey(accountKey)
                        .containerName(containerName)
                        .relativeMountPath(mountPath)
                        .build())
                .build();
    }

    /** A blob container, reached with a shared access signature. */
    public static MountConfigurationArgs blobWithSas(
            String accountName, Secret sasKey, String containerName, String mountPath) {
        return builder()
                .azureBlobFileSystemConfiguration(AzureBlobFileSystemConfigurationArgs.builder()
                        .accountName(accountName)
                        .sasKey(sasKey)
                        .containerName(containerName)
                        .relativeMountPath(mountPath)
                        .build())
                .build();
    }

    /** The Azure Files share at a URL such as {@code https://ACCOUNT.file.core.windows.net/SHARE}. */
    public static MountConfigurationArgs fileShare(
            String accountName, Secret accountKey, String url, String mountPath) {
        return builder()
                .azureFileShareConfiguration(AzureFileShareConfigurationArgs.builder()
                        .accountName(accountName)
                        .accountKey(accountKey)
                        .azureFileUrl(url)
                        .relativeMountPath(mountPath)
                        .build())
                .build();
    }

    /** An NFS export, such as {@code server:/path}. */
    public static MountConfigurationArgs nfs(String source, String mountPath) {
        return builder()
                .nfsMountConfiguration(NFSMountConfigurationArgs.builder()
                        .source(source)
                        .relativeMountPath(mountPath)
                        .build())
                .build();
    }

    /** An SMB share, such as {@code //server/share}. */
    public static MountConfigurationArgs cifs(String userName, Secret password, String source, String mountPath) {
        return builder()
                .cifsMountConfiguration(CIFSMountConfigurationArgs.builder()
                        .userName(userName)
                        .password(password)
                        .source(source)
                        .relativeMountPath(mountPath)
                        .build())
                .build();
    }

    /** A blob container, on Linux only. */
    public abstract Optional<AzureBlobFileSystemConfigurationArgs> azureBlobFileSystemConfiguration();

    /** An Azure Files share. */
    public abstract Optional<AzureFileShareConfigurationArgs> azureFileShareConfiguration();

    /** An NFS export. */
    public abstract Optional<NFSMountConfigurationArgs> nfsMountConfiguration();

    /** An SMB share. */
    public abstract Optional<CIFSMountConfigurationArgs> cifsMountConfiguration();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableMountConfigurationArgs.Builder {
        Builder() {}
    }
}
