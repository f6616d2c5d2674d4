package dev.armature.core.internal.databind;

import dev.armature.core.JsonObject;
import dev.armature.core.JsonReadException;
import dev.armature.core.Model;
import dev.armature.core.Page;
import dev.armature.core.Secret;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.json.Documents;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.json.Source;
import dev.armature.core.internal.json.Transcript;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the adapters of both Jacksons share: the way to and from our own reader and writer. */
final class Handover {
    /** Stands in until the mapper has told an adapter its type. */
    static final Handover UNTYPED = new Handover(JsonObject.class, Object.class);

    private final Class<?> type;
    private final Class<?> itemType;

    /** Reads values of a type, whose type argument matters only for a page. */
    Handover(Class<?> type, Class<?> itemType) {
        // A mapper that records types names the hidden implementation.
        boolean hidden = Model.class.isAssignableFrom(type) && !Modifier.isPublic(type.getModifiers());
        this.type = hidden ? type.getSuperclass() : type;
        this.itemType = itemType;
    }

    /** The value as a string, or as a map of plain JSON values. */
    static Object plain(Object value) {
        if (value instanceof Model model) {
            return Objects.requireNonNull(
                    Documents.value(Source.of(JsonText.withAddress(model)), ValueType.of(JsonObject.class)));
        }
        if (value instanceof Page<?> page) {
            Map<String, Object> members = new LinkedHashMap<>();
            members.put("value", page.items().stream().map(Handover::item).toList());
            page.nextLink().ifPresent(link -> members.put("nextLink", link));
            return members;
        }
        if (value instanceof Secret secret) {
            return secret.isKnown() ? secret.reveal() : Map.of();
        }
        return value instanceof JsonObject ? value : value.toString();
    }

    /** The value as the key of a map. */
    static String key(Object value) {
        if (!(plain(value) instanceof String text)) {
            throw new IllegalArgumentException(
                    "Only an id, an enum or a known secret is a string, and can be a key in JSON");
        }
        return text;
    }

    Transcript transcript() {
        return new Transcript(type.getSimpleName());
    }

    @Nullable
    Object read(Transcript transcript) {
        if (type != Page.class) {
            return Documents.value(transcript.toSource(), ValueType.of(type));
        }
        if (!Model.class.isAssignableFrom(itemType)) {
            throw new IllegalArgumentException("A mapper reads only a page of models, declared as in Page<Pool>");
        }
        return Documents.page(transcript.toSource(), Schema.of(itemType.asSubclass(Model.class)));
    }

    Object readKey(String key) {
        Transcript transcript = transcript();
        transcript.add(Transcript.Kind.STRING, key);
        Object value = read(transcript);
        if (value == null) {
            throw new JsonReadException("Cannot read " + type.getSimpleName() + ": the key is empty", "", 0, 0);
        }
        return value;
    }

    private static Object item(Object item) {
        if (!(item instanceof Model)) {
            throw new IllegalArgumentException("A mapper writes only a page of models");
        }
        return plain(item);
    }
}
