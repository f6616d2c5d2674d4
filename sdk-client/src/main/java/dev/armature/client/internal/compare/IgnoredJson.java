package dev.armature.client.internal.compare;

import dev.armature.core.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Leaves parts of free-form JSON alone, although such a value is compared and sent whole. */
final class IgnoredJson {
    private IgnoredJson() {}

    /** The desired value, with the current one's parts wherever a path is ignored. */
    static @Nullable Object keptIn(
            @Nullable Object desired, @Nullable Object current, ComparedPlace at, ComparisonNotes found) {
        if (at.isLeftAlone()) {
            return found.kept(at, current);
        }
        if (!at.ignored().reachesBelow()) {
            return desired;
        }
        if (current instanceof JsonObject held && (desired == null || desired instanceof JsonObject)) {
            JsonObject merged = entries(desired instanceof JsonObject wanted ? wanted : Map.of(), held, at, found);
            return desired == null && merged.isEmpty() ? null : merged;
        }
        if (current instanceof List<?> held && (desired == null || desired instanceof List<?>)) {
            List<?> merged = items(desired instanceof List<?> wanted ? wanted : List.of(), held, at, found);
            return desired == null && merged.isEmpty() ? null : merged;
        }
        return desired;
    }

    private static JsonObject entries(
            Map<String, @Nullable Object> desired, JsonObject current, ComparedPlace at, ComparisonNotes found) {
        Set<String> keys = new LinkedHashSet<>(desired.keySet());
        keys.addAll(current.keySet());
        Map<String, @Nullable Object> merged = new LinkedHashMap<>();
        for (String key : keys) {
            ComparedPlace entry = at.entry(key);
            Object value = keptIn(desired.get(key), current.get(key), entry, found);
            if (value != null || (entry.isLeftAlone() ? current : desired).containsKey(key)) {
                merged.put(key, value);
            }
        }
        return JsonObject.of(merged);
    }

    private static List<?> items(List<?> desired, List<?> current, ComparedPlace at, ComparisonNotes found) {
        List<@Nullable Object> merged = new ArrayList<>();
        for (int i = 0; i < Math.max(desired.size(), current.size()); i++) {
            ComparedPlace item = at.item(i, "");
            Object wanted = i < desired.size() ? desired.get(i) : null;
            if (i < (item.isLeftAlone() ? current : desired).size()) {
                merged.add(keptIn(wanted, i < current.size() ? current.get(i) : null, item, found));
            }
        }
        return Collections.unmodifiableList(merged);
    }
}
