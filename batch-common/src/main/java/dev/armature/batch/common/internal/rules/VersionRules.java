package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Properties that the request's API version has lost. */
public final class VersionRules {
    private static final Rule REMOVED = error("property-removed");
    private static final Rule RENAMED = warning("property-renamed");

    static final List<Rule> RULES = List.of(REMOVED, RENAMED);

    /** The API version that removed the fields below, and added customers' keys. */
    static final String CHANGED_IN = "2025-06-01";

    private static final String TIER = "storageAccountType";

    private static final SortedMap<String, String> ADVICE = new TreeMap<>(Map.of(
            "applicationLicenses", "Remove it, and bring your own licence server.",
            "certificates", "Use the Key Vault VM extension.",
            "resourceTags", "Use tags.",
            "targetNodeCommunicationMode", "Remove it: every pool is now Simplified.",
            "currentNodeCommunicationMode", "Remove it."));

    private VersionRules() {}

    static void check(View pool) {
        View wrapped = pool.unknown().key(Schema.WRAPPER);
        if (wrapped.key("maxTasksPerNode").isPresent()) {
            wrapped.key("maxTasksPerNode").report(RENAMED, "It is now taskSlotsPerNode. Move the value there.");
        }
        if (pool.report()
                .apiVersion()
                .map(version -> version.compareTo(CHANGED_IN) < 0)
                .orElse(pool.knows("certificates"))) {
            return;
        }
        forEachRemoved(
                pool, (at, advice) -> at.report(REMOVED, "API version " + CHANGED_IN + " has removed this. " + advice));
    }

    public static boolean hasRemovedField(View pool) {
        List<View> found = new ArrayList<>();
        forEachRemoved(pool, (at, advice) -> found.add(at));
        return !found.isEmpty();
    }

    private static void forEachRemoved(View pool, BiConsumer<View, String> action) {
        View wrapped = pool.unknown().key(Schema.WRAPPER);
        ADVICE.forEach((name, advice) -> {
            View at = pool.knows(name) ? pool.field(name) : wrapped.key(name);
            if (isSent(at)) {
                action.accept(at, advice);
            }
        });
        for (View disk : PoolRules.machine(pool).field("dataDisks").items()) {
            View at = disk.knows(TIER) ? disk.field(TIER) : disk.unknown().key(TIER);
            if (isSent(at)) {
                action.accept(at, "It is now in the disk's managedDisk, where converting to that version puts it.");
            }
        }
    }

    /** An empty collection is sent only from a patch, or as an unknown property. */
    private static boolean isSent(View at) {
        Property field = at.path().property();
        boolean isEmpty = List.of().equals(at.value()) || Map.of().equals(at.value());
        return at.isPresent() && (!isEmpty || field == null || field.isOptional());
    }
}
