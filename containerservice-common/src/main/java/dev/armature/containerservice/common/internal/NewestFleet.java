package dev.armature.containerservice.common.internal;

import dev.armature.core.ResourceArgs;
import dev.armature.core.internal.planning.NewestVersion;
import java.util.List;
import java.util.Set;

/** The newest version of the Fleet API. It has all that the older ones have. */
public final class NewestFleet implements NewestVersion {
    private static final Set<String> READ_ONLY = Set.of("status", "autoUpgradeProfileId");

    /** For the marks that name this class. */
    public NewestFleet() {}

    @Override
    public String apiVersion() {
        return "2026-06-01";
    }

    @Override
    public boolean isSetting(List<String> keys) {
        boolean isReadOnly = keys.size() > 1 && READ_ONLY.contains(keys.get(1));
        boolean isServicesLabel = keys.get(keys.size() - 1).startsWith("fleet.azure.com/");
        return !isReadOnly && !isServicesLabel;
    }

    @Override
    public boolean takes(ResourceArgs<?> args) {
        return true;
    }
}
