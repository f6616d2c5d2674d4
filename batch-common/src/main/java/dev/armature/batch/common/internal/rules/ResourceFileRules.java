package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.regex.Pattern;

/** The files that a start task downloads. */
final class ResourceFileRules {
    private static final Rule COUNT = warning("resource-file-count");
    private static final Rule ONE_SOURCE = error("resource-file-exactly-one-source");
    private static final Rule PATH_REQUIRED =
            error("resource-file-path-required").notInPatches();
    private static final Rule PATH_ESCAPES = error("resource-file-path-escapes");
    private static final Rule BLOB_PREFIX = error("resource-file-blob-prefix");
    private static final Rule MODE_FORMAT = warning("resource-file-mode-format");
    private static final Rule MODE_ON_WINDOWS = warning("resource-file-mode-on-windows");

    static final List<Rule> RULES =
            List.of(COUNT, ONE_SOURCE, PATH_REQUIRED, PATH_ESCAPES, BLOB_PREFIX, MODE_FORMAT, MODE_ON_WINDOWS);

    private static final Pattern OCTAL = Pattern.compile("[0-7]{1,9}");

    private ResourceFileRules() {}

    static void check(View files, IdentityRules identities) {
        files.atMost(COUNT, files.items().size(), 100, "resource files");
        Os os = Os.of(files);
        for (View file : files.items()) {
            source(file);
            String path = file.field("filePath").text();
            if (climbsOut(os == Os.WINDOWS ? path.replace('\\', '/') : path)) {
                file.field("filePath")
                        .report(PATH_ESCAPES, quote(path) + " leaves the working directory. Remove the \"..\".");
            }
            mode(file.field("fileMode"), os);
            identities.checkReferenceIn(file);
        }
    }

    private static void source(View file) {
        Presence.exactlyOne(file, ONE_SOURCE, "autoStorageContainerName", "storageContainerUrl", "httpUrl");
        if (!file.field("httpUrl").isSet()
                || file.field("autoStorageContainerName").isSet()
                || file.field("storageContainerUrl").isSet()) {
            return;
        }
        if (!file.field("filePath").isSet()) {
            file.field("filePath").report(PATH_REQUIRED, "A file from httpUrl needs a name on the node. Set one.");
        }
        if (file.field("blobPrefix").isSet()) {
            file.field("blobPrefix")
                    .report(BLOB_PREFIX, "A prefix filters a container, and httpUrl is one file. Remove it.");
        }
    }

    private static boolean climbsOut(String path) {
        int depth = 0;
        for (String step : path.split("/", -1)) {
            depth += switch (step) {
                case "", "." -> 0;
                case ".." -> -1;
                default -> 1;
            };
            if (depth < 0) {
                return true;
            }
        }
        return false;
    }

    private static void mode(View mode, Os os) {
        if (!mode.isSet()) {
            return;
        }
        if (os == Os.WINDOWS) {
            mode.report(MODE_ON_WINDOWS, "Windows ignores a file mode. Remove it.");
        } else if (!OCTAL.matcher(mode.text()).matches()) {
            mode.report(MODE_FORMAT, quote(mode.text()) + " is not a file mode. Use octal digits, such as 0644.");
        }
    }
}
