package dev.armature.files.internal.export;

import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.path.FieldPath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Has the core write a request body, and gives it as plain values with some of them replaced.
 *
 * @param escape is applied to each key, and to each string that is not replaced
 */
public record BodyRewriter(UnaryOperator<String> escape, Replacement replacement) {
    /** As a replacement, it takes the value out of the body. */
    public static final Object LEFT_OUT = Optional.empty();

    public interface Replacement {
        /** What to write in place of the JSON value at a path; null to keep it. */
        @Nullable
        Object of(FieldPath at, Object value);
    }

    public Map<String, @Nullable Object> body(Model args, JsonText.Option option) {
        return model(FieldPath.root(Schema.of(args)), JsonObject.parse(JsonText.of(args, option)), false);
    }

    private Map<String, @Nullable Object> model(FieldPath at, JsonObject json, boolean insideWrapper) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        json.forEach((key, member) -> {
            if (!insideWrapper && at.type().schema().isWrapper(key) && member instanceof JsonObject wrapper) {
                // ARM's "properties" is no step in a path: what it holds are fields of the same model.
                members.put(key, model(at, wrapper, true));
            } else {
                members.put(escape.apply(key), value(at.member(key, insideWrapper), member));
            }
        });
        members.values().removeIf(LEFT_OUT::equals);
        return members;
    }

    private @Nullable Object value(FieldPath at, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        Object replaced = replacement.of(at, value);
        if (replaced != null) {
            return replaced;
        } else if (value instanceof JsonObject object) {
            return object(at, object);
        } else if (value instanceof List<?> items) {
            return items(at, items);
        }
        return value instanceof String text ? escape.apply(text) : value;
    }

    private Map<String, @Nullable Object> object(FieldPath at, JsonObject object) {
        if (at.type().kind() == Kind.MODEL) {
            return model(at, object, false);
        }
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        if (at.isKeyedById()) {
            // The model has a list of ids where the body has keys, so each key is replaced as an item.
            items(at, List.copyOf(object.keySet())).forEach(id -> members.put(String.valueOf(id), Map.of()));
        } else {
            object.forEach((key, member) -> members.put(escape.apply(key), value(at.key(key), member)));
            members.values().removeIf(LEFT_OUT::equals);
        }
        return members;
    }

    private List<@Nullable Object> items(FieldPath at, List<?> items) {
        List<@Nullable Object> rewritten = new ArrayList<>();
        for (Object item : items) {
            rewritten.add(value(at.item(rewritten.size()), item));
        }
        rewritten.removeIf(LEFT_OUT::equals);
        return rewritten;
    }
}
