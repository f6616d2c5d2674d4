package dev.armature.core;

import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.json.Documents;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.json.Source;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Free-form JSON, deeply immutable, with its keys in order.
 *
 * <p>A value is null, a {@code String}, a {@code Boolean}, a {@code Number}, a read-only {@code List} of values or
 * another {@code JsonObject}. Numbers keep every digit, and are compared by value: {@code 1} equals {@code 1.0}.
 */
@Mappable
public final class JsonObject extends AbstractMap<String, @Nullable Object> {
    private static final JsonObject EMPTY = new JsonObject(Collections.emptyMap());

    private final Map<String, @Nullable Object> entries;

    JsonObject(Map<String, @Nullable Object> entries) {
        this.entries = Collections.unmodifiableMap(entries);
    }

    /**
     * A deep copy of a map.
     *
     * @throws IllegalArgumentException if it holds something that is not JSON, or is nested more than 200 deep
     */
    public static JsonObject of(Map<String, ? extends @Nullable Object> map) {
        return map.isEmpty() ? EMPTY : Freezer.object(map, 1);
    }

    /**
     * Reads the text of a JSON object.
     *
     * @throws JsonReadException if it is anything else
     */
    public static JsonObject parse(String json) {
        Object read = Documents.value(Source.of(json), ValueType.of(JsonObject.class));
        return read == null ? EMPTY : (JsonObject) read;
    }

    /** The JSON text, with all its values. */
    public String toJson() {
        return JsonText.of(this);
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
        return entries.entrySet();
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        return entries.get(key);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return entries.containsKey(key);
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Map<?, ?> that && Equality.sameEntries(this, that);
    }

    @Override
    public int hashCode() {
        return Equality.hashOfEntries(this);
    }

    /** The keys alone, because any value may be a secret. {@link #toJson()} has the values. */
    @Override
    public String toString() {
        return "JsonObject" + entries.keySet();
    }
}
