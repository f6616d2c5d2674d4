package dev.armature.files.internal.report;

import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A JSON object whose members stay in the order in which they are added. */
final class Members extends AbstractMap<String, @Nullable Object> {
    private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

    static Members of(String key, @Nullable Object value) {
        return new Members().and(key, value);
    }

    Members and(String key, @Nullable Object value) {
        members.put(key, value);
        return this;
    }

    @Override
    public Set<Map.Entry<String, @Nullable Object>> entrySet() {
        return members.entrySet();
    }
}
