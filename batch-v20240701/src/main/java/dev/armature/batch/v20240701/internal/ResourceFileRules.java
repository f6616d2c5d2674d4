package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.isSet;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.batch.v20240701.inputs.ResourceFileArgs;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import dev.armature.core.internal.rules.Text;
import java.util.List;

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

    private static final List<String> SOURCES = List.of("autoStorageContainerName", "storageContainerUrl", "httpUrl");

    private ResourceFileRules() {}

    static void check(Site list, List<ResourceFileArgs> files, PoolBody pool) {
        list.atMost(COUNT, files.size(), 100, "resource files");
        Os os = pool.os();
        for (int i = 0; i < files.size(); i++) {
            Site at = list.item(i);
            ResourceFileArgs file = files.get(i);
            source(at, file);
            String path = file.filePath().orElse("");
            if (path.contains("..") && climbsOut(os == Os.WINDOWS ? path.replace('\\', '/') : path)) {
                at.field("filePath")
                        .report(PATH_ESCAPES, quote(path) + " leaves the working directory. Remove the \"..\".");
            }
            mode(at.field("fileMode"), file.fileMode().orElse(""), os);
            IdentityRules.reference(at, file.identityReference(), pool);
        }
    }

    private static void source(Site at, ResourceFileArgs file) {
        boolean named = isSet(file.autoStorageContainerName());
        boolean container = isSet(file.storageContainerUrl());
        boolean single = isSet(file.httpUrl());
        at.exactlyOne(ONE_SOURCE, SOURCES, named, container, single);
        if (!single || named || container) {
            return;
        }
        if (!isSet(file.filePath())) {
            at.field("filePath").report(PATH_REQUIRED, "A file from httpUrl needs a name on the node. Set one.");
        }
        if (isSet(file.blobPrefix())) {
            at.field("blobPrefix")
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

    private static void mode(Site at, String mode, Os os) {
        if (mode.isEmpty()) {
            return;
        }
        if (os == Os.WINDOWS) {
            at.report(MODE_ON_WINDOWS, "Windows ignores a file mode. Remove it.");
        } else if (Text.number(mode, 0, mode.length()) < 0 || mode.contains("8") || mode.contains("9")) {
            at.report(MODE_FORMAT, quote(mode) + " is not a file mode. Use octal digits, such as 0644.");
        }
    }
}
