package dev.armature.batch.v20240701.internal;

import static dev.armature.batch.v20240701.internal.Fields.hasIdentity;
import static dev.armature.batch.v20240701.internal.Fields.hasSecret;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.startsIgnoringCase;

import dev.armature.batch.v20240701.inputs.AzureBlobFileSystemConfigurationArgs;
import dev.armature.batch.v20240701.inputs.AzureFileShareConfigurationArgs;
import dev.armature.batch.v20240701.inputs.MountConfigurationArgs;
import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import java.util.List;

/** Mounted file systems. */
final class MountRules {
    private static final Rule COUNT = error("mount-count");
    private static final Rule ONE_KIND = error("mount-exactly-one-kind");
    private static final Rule PATH_UNIQUE = warning("mount-path-unique");
    private static final Rule ONE_CREDENTIAL = error("blob-mount-exactly-one-credential");
    private static final Rule BLOB_ON_WINDOWS = warning("blob-mount-on-windows");
    private static final Rule SHARE_URL = warning("file-share-url-format");

    private static final String BLOB = "azureBlobFileSystemConfiguration";
    private static final String SHARE = "azureFileShareConfiguration";
    private static final String CIFS = "cifsMountConfiguration";
    private static final String NFS = "nfsMountConfiguration";
    private static final String PATH = "relativeMountPath";
    private static final List<String> KINDS = List.of(BLOB, SHARE, CIFS, NFS);
    private static final List<String> CREDENTIALS = List.of("accountKey", "sasKey", "identityReference");

    private MountRules() {}

    static void check(Site list, PoolBody pool) {
        list.atMost(COUNT, pool.mounts().size(), 10, "mounts");
        Distinct paths = new Distinct(PATH_UNIQUE);
        for (int i = 0; i < pool.mounts().size(); i++) {
            Site at = list.item(i);
            MountConfigurationArgs mount = pool.mounts().get(i);
            var blob = mount.azureBlobFileSystemConfiguration().orElse(null);
            var share = mount.azureFileShareConfiguration().orElse(null);
            var cifs = mount.cifsMountConfiguration().orElse(null);
            var nfs = mount.nfsMountConfiguration().orElse(null);
            at.exactlyOne(ONE_KIND, KINDS, blob != null, share != null, cifs != null, nfs != null);
            if (blob != null) {
                blob(at.field(BLOB), blob, pool);
                paths.add(at.field(BLOB).field(PATH), blob.relativeMountPath());
            }
            if (share != null) {
                share(at.field(SHARE), share);
                paths.add(at.field(SHARE).field(PATH), share.relativeMountPath());
            }
            if (cifs != null) {
                at.field(CIFS).field("source").notEmpty(cifs.source());
                paths.add(at.field(CIFS).field(PATH), cifs.relativeMountPath());
            }
            if (nfs != null) {
                at.field(NFS).field("source").notEmpty(nfs.source());
                paths.add(at.field(NFS).field(PATH), nfs.relativeMountPath());
            }
        }
    }

    private static void blob(Site at, AzureBlobFileSystemConfigurationArgs blob, PoolBody pool) {
        at.field("accountName").notEmpty(blob.accountName());
        at.field("containerName").notEmpty(blob.containerName());
        at.exactlyOne(
                ONE_CREDENTIAL,
                CREDENTIALS,
                hasSecret(blob.accountKey()),
                hasSecret(blob.sasKey()),
                hasIdentity(blob.identityReference()));
        if (pool.os() == Os.WINDOWS) {
            at.report(BLOB_ON_WINDOWS, "Only Linux can mount a blob container. Use an Azure file share.");
        }
        IdentityRules.reference(at, blob.identityReference(), pool);
    }

    private static void share(Site at, AzureFileShareConfigurationArgs share) {
        at.field("accountName").notEmpty(share.accountName());
        // The URL is not shown, since one in the wrong form may hold a login.
        if (!startsIgnoringCase(share.azureFileUrl(), "https://")) {
            at.field("azureFileUrl")
                    .report(
                            SHARE_URL,
                            "This is not an https URL. Use https://{account}.file.core.windows.net/{share}.");
        }
    }
}
