package dev.armature.core;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds {@link Model#asMap()}. */
final class FlatView {
    private FlatView() {}

    static Map<String, Object> of(Model model) {
        Map<String, @Nullable Object> flat = new LinkedHashMap<>();
        for (Property property : Schema.of(model).properties()) {
            Object value = property.statedValueIn(model);
            if (value != null) {
                flat.put(property.name(), plain(property.type(), value));
            }
        }
        flat.putAll(model.additionalProperties());
        return Collections.unmodifiableMap(flat);
    }

    private static Object plain(ValueType type, Object value) {
        return switch (type.kind()) {
            case TEXT, INTEGER, FLAG, SECRET, OBJECT, ANY -> value;
            case TIME, DURATION, ID, ENUM -> value.toString();
            case MODEL -> of((Model) value);
            case LIST ->
                ((List<?>) value)
                        .stream().map(item -> plain(type.element(), item)).toList();
            case MAP -> {
                Map<Object, Object> entries = new LinkedHashMap<>();
                ((Map<?, ?>) value).forEach((key, entry) -> entries.put(key, plain(type.element(), entry)));
                yield Collections.unmodifiableMap(entries);
            }
        };
    }
}
