package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.Locale;

/** Mounted file systems. */
final class MountRules {
    private static final Rule COUNT = error("mount-count");
    private static final Rule ONE_KIND = error("mount-exactly-one-kind");
    private static final Rule PATH_UNIQUE = warning("mount-path-unique");
    private static final Rule ONE_CREDENTIAL = error("blob-mount-exactly-one-credential");
    private static final Rule BLOB_ON_WINDOWS = warning("blob-mount-on-windows");
    private static final Rule SHARE_URL = warning("file-share-url-format");
    private static final Rule OPTIONS_FOR_OTHER_OS = warning("mount-options-for-other-os");

    static final List<Rule> RULES =
            List.of(COUNT, ONE_KIND, PATH_UNIQUE, ONE_CREDENTIAL, BLOB_ON_WINDOWS, SHARE_URL, OPTIONS_FOR_OTHER_OS);

    private static final String BLOB = "azureBlobFileSystemConfiguration";
    private static final String SHARE = "azureFileShareConfiguration";
    private static final String CIFS = "cifsMountConfiguration";
    private static final String NFS = "nfsMountConfiguration";

    private MountRules() {}

    static void check(View mounts, IdentityRules identities) {
        mounts.atMost(COUNT, mounts.items().size(), 10, "mounts");
        Distinct paths = new Distinct(PATH_UNIQUE);
        for (View mount : mounts.items()) {
            Presence.exactlyOne(mount, ONE_KIND, BLOB, SHARE, CIFS, NFS);
            blob(mount.field(BLOB), identities);
            share(mount.field(SHARE));
            smbOptions(mount.field(SHARE).field("mountOptions"));
            smbOptions(mount.field(CIFS).field("mountOptions"));
            Presence.notEmpty(mount.field(CIFS).field("source"));
            Presence.notEmpty(mount.field(NFS).field("source"));
            for (String kind : List.of(BLOB, SHARE, CIFS, NFS)) {
                paths.add(mount.field(kind).field("relativeMountPath"));
            }
        }
    }

    private static void blob(View blob, IdentityRules identities) {
        Presence.notEmpty(blob.field("accountName"));
        Presence.notEmpty(blob.field("containerName"));
        Presence.exactlyOne(
                blob,
                ONE_CREDENTIAL,
                List.of("accountKey", "sasKey", "identityReference"),
                name -> hasCredential(blob, name));
        if (blob.isPresent() && Os.of(blob) == Os.WINDOWS) {
            blob.report(BLOB_ON_WINDOWS, "Only Linux can mount a blob container. Use an Azure file share.");
        }
        identities.checkReferenceIn(blob);
    }

    private static boolean hasCredential(View blob, String name) {
        return (name.equals("identityReference") ? IdentityRules.referenceIn(blob) : blob.field(name)).isSet();
    }

    private static void smbOptions(View options) {
        String text = options.text().strip();
        if (text.startsWith("/") && Os.of(options) == Os.LINUX) {
            options.report(
                    OPTIONS_FOR_OTHER_OS,
                    "These are options of Windows' net use, and the node agent is for Linux. Use those of mount, such as -o vers=3.0.");
        } else if (text.startsWith("-o ") && Os.of(options) == Os.WINDOWS) {
            options.report(
                    OPTIONS_FOR_OTHER_OS,
                    "These are options of Linux's mount, and the node agent is for Windows. Use those of net use, such as /persistent:Yes.");
        }
    }

    private static void share(View share) {
        Presence.notEmpty(share.field("accountName"));
        View url = share.field("azureFileUrl");
        // The URL is not shown, since one in the wrong form may hold a login.
        if (url.isPresent() && !url.text().toLowerCase(Locale.ROOT).startsWith("https://")) {
            url.report(SHARE_URL, "This is not an https URL. Use https://{account}.file.core.windows.net/{share}.");
        }
    }
}
