package dev.armature.batch.common.internal.rollout;

import dev.armature.batch.common.internal.rules.VersionRules;
import dev.armature.core.ResourceArgs;
import dev.armature.core.internal.planning.NewestVersion;
import dev.armature.core.internal.rules.View;
import java.util.Collections;
import java.util.List;

/** The newest version of the Batch API. It has lost a few fields of the older ones, and has moved one. */
public final class NewestBatch implements NewestVersion {
    private static final List<String> MOVED = List.of("dataDisks", "managedDisk", "storageAccountType");

    /** For the marks that name this class. */
    public NewestBatch() {}

    @Override
    public String apiVersion() {
        return "2025-06-01";
    }

    @Override
    public boolean isSetting(List<String> keys) {
        return Collections.indexOfSubList(keys, MOVED) < 0;
    }

    @Override
    public boolean takes(ResourceArgs<?> args) {
        return !VersionRules.hasRemovedField(View.of(args));
    }
}
