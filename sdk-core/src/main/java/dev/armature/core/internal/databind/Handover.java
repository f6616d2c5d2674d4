package dev.armature.core.internal.databind;

import com.fasterxml.jackson.core.JsonTokenId;
import dev.armature.core.JsonObject;
import dev.armature.core.JsonReadException;
import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.Page;
import dev.armature.core.ResourceId;
import dev.armature.core.Secret;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.json.Documents;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.json.Transcript;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;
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

    /** The JSON whose tokens the mapper is given. */
    static String json(Object value) {
        if (value instanceof Page<?> page) {
            if (!page.items().stream().allMatch(Model.class::isInstance)) {
                throw new IllegalArgumentException("A mapper writes only a page of models");
            }
            Map<String, Object> members = new LinkedHashMap<>(Map.of("value", page.items()));
            page.nextLink().ifPresent(link -> members.put("nextLink", link));
            return json(members);
        }
        return JsonText.of(value, JsonText.Option.WITH_ADDRESS);
    }

    /** The value as the key of a map. */
    static String key(Object value) {
        if (value instanceof ResourceId || value instanceof OpenEnum) {
            return value.toString();
        }
        if (value instanceof Secret secret && secret.isKnown()) {
            return secret.reveal();
        }
        throw new IllegalArgumentException(
                "Only an id, an enum or a known secret is a string, and can be a key in JSON");
    }

    Transcript transcript() {
        return new Transcript(type);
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
        transcript.add(JsonTokenId.ID_STRING, key, 0);
        Object value = read(transcript);
        if (value == null) {
            throw new JsonReadException(type.getSimpleName(), "the key is empty", "", 0, 0);
        }
        return value;
    }
}
