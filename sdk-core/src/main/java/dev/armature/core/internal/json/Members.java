package dev.armature.core.internal.json;

import dev.armature.core.JsonObject;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the members of a free-form object. A key may repeat only with the same value. */
final class Members {
    private final Map<String, @Nullable Object> entries = new LinkedHashMap<>();

    void put(String key, @Nullable Object value) {
        int size = entries.size();
        Object earlier = entries.put(key, value);
        if (entries.size() == size && !same(earlier, value)) {
            throw Refusal.repeatedKey();
        }
    }

    Map<String, @Nullable Object> entries() {
        return entries;
    }

    JsonObject toObject() {
        return JsonObject.of(entries);
    }

    /** As members of an object, so that numbers are compared by value. */
    private static boolean same(@Nullable Object a, @Nullable Object b) {
        return JsonObject.of(Collections.singletonMap("", a)).equals(Collections.singletonMap("", b));
    }
}
