package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.armature.core.Model;
import dev.armature.core.Secret;
import dev.armature.core.internal.KeyOrder;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads models from tokens, steered by their schemas. Each method starts on a value's first token and ends on its last. */
final class ModelReader {
    /** The {@link #firstLine} of JSON that was given as text or bytes. */
    static final int OWN_TEXT = -1;

    /** The {@link #firstLine} of JSON that was made from a map or a plain value. */
    static final int NO_LINES = 0;

    private static final int USUAL_ITEMS = 4;

    final JsonParser parser;

    /** For JSON that was copied from a user's parser, the line on which it started there. */
    final int firstLine;

    boolean pastTheEnd;

    /** The object that holds the free-form value being read. Paths stop there, as keys beyond may be secret. */
    @Nullable
    JsonStreamContext freeFormHolder;

    ModelReader(JsonParser parser, int firstLine) {
        this.parser = parser;
        this.firstLine = firstLine;
    }

    JsonToken firstToken() throws IOException {
        JsonToken token = parser.nextToken();
        if (token == null) {
            throw new Refusal("the input is empty");
        }
        return token;
    }

    /** Checks that nothing follows a document, and gives the parser's buffers back. */
    void finish() throws IOException {
        pastTheEnd = true;
        if (parser.nextToken() != null) {
            throw new Refusal("more follows the end of the document; ArmJson.readPage reads JSON Lines");
        }
        parser.close();
    }

    <T extends Model> T model(Draft<T> draft) throws IOException {
        members(draft, false);
        return draft.finish();
    }

    private void members(Draft<?> draft, boolean wrapped) throws IOException {
        Refusal.require(parser, JsonToken.START_OBJECT, "an object");
        KeyOrder order = draft.schema.keyOrder();
        int position = order.start(wrapped);
        while (true) {
            KeyOrder.Key expected = order.after(position);
            if (expected == null) {
                parser.nextFieldName();
            } else if (parser.nextFieldName(expected.spelling())
                    && (!wrapped || expected.property().isWrapped())) {
                parser.nextToken();
                draft.set(expected.property(), field(draft, expected.property()));
                position = expected.property().slot();
                continue;
            }
            if (parser.hasToken(JsonToken.END_OBJECT)) {
                return;
            }
            String key = Tokens.key(parser);
            parser.nextToken();
            Property property = member(draft, key, wrapped);
            if (property != null) {
                order.remember(position, key, property);
                position = property.slot();
            }
        }
    }

    /** Reads the value of a key, and gives the field that the key stands for, if any. */
    @Nullable
    Property member(Draft<?> draft, String key, boolean wrapped) throws IOException {
        Property property = wrapped ? draft.schema.findWrapped(key) : draft.schema.find(key);
        if (property != null) {
            draft.set(property, field(draft, property));
        } else if (wrapped) {
            draft.unknownWrapped().put(key, freeForm());
        } else if (!draft.schema.isWrapper(key)) {
            draft.unknown().put(key, freeForm());
        } else if (!parser.hasToken(JsonToken.VALUE_NULL)) {
            draft.hasWrapper = true;
            members(draft, true);
        }
        return property;
    }

    private @Nullable Object field(Draft<?> draft, Property property) throws IOException {
        ValueType type = property.type();
        if (type.kind() == ValueType.Kind.LIST && !draft.schema.isOutput() && property.isKeyedById()) {
            return parser.hasToken(JsonToken.START_OBJECT) ? ids() : distinct(value(type));
        }
        if (type.kind() == ValueType.Kind.SECRET && parser.hasToken(JsonToken.START_OBJECT)) {
            return secret(firstLine != OWN_TEXT || !draft.schema.isOutput());
        }
        return value(type);
    }

    /** Null if the input says nothing. */
    @Nullable
    Object value(ValueType type) throws IOException {
        if (parser.hasToken(JsonToken.VALUE_NULL)) {
            return null;
        }
        return switch (type.kind()) {
            case TEXT -> Scalars.text(parser);
            case INTEGER -> Scalars.integer(parser);
            case FLAG -> Scalars.flag(parser);
            case TIME -> Scalars.time(parser);
            case DURATION -> Scalars.duration(parser);
            case ID -> Scalars.id(parser);
            case ENUM -> Scalars.enumValue(parser, type);
            case SECRET -> secret(firstLine != OWN_TEXT);
            case MODEL -> model(new Draft<>(type.schema()));
            case LIST -> list(type);
            case MAP -> map(type);
            case OBJECT -> {
                Refusal.require(parser, JsonToken.START_OBJECT, "an object");
                yield freeForm();
            }
            case ANY -> freeForm();
        };
    }

    /** <code>{}</code> is an unknown secret in arguments, and in what came from a map or a mapper. */
    private Secret secret(boolean mayBeUnknown) throws IOException {
        if (mayBeUnknown && parser.hasToken(JsonToken.START_OBJECT)) {
            if (freeForm() instanceof Map<?, ?> members && members.isEmpty()) {
                return Secret.unknown();
            }
            throw new Refusal("expected a string, found an object");
        }
        return Secret.of(Scalars.text(parser));
    }

    private List<Object> list(ValueType type) throws IOException {
        Refusal.require(parser, JsonToken.START_ARRAY, "an array");
        if (parser.nextToken() == JsonToken.END_ARRAY) {
            return List.of();
        }
        List<Object> items = new ArrayList<>(USUAL_ITEMS);
        do {
            Object item = value(type.element());
            if (item != null) {
                items.add(item);
            }
        } while (parser.nextToken() != JsonToken.END_ARRAY);
        return items.size() == 1 ? List.of(items.get(0)) : List.copyOf(items);
    }

    /** The keys are the user's, and stay as they are. */
    private Map<String, Object> map(ValueType type) throws IOException {
        Refusal.require(parser, JsonToken.START_OBJECT, "an object");
        Map<String, Object> entries = new LinkedHashMap<>();
        for (String key = Tokens.nextKey(parser); key != null; key = Tokens.nextKey(parser)) {
            parser.nextToken();
            Object value = value(type.element());
            Object earlier = value == null ? null : entries.putIfAbsent(key, value);
            if (earlier != null && !earlier.equals(value)) {
                throw Refusal.repeatedKey();
            }
        }
        return Collections.unmodifiableMap(entries);
    }

    /** Ids are written as keys, which cannot repeat. */
    private static @Nullable Object distinct(@Nullable Object ids) {
        return ids instanceof List<?> list ? List.copyOf(new LinkedHashSet<>(list)) : null;
    }

    /** What stands under each id is the service's to fill in. */
    private List<String> ids() throws IOException {
        FreeForm byId = new FreeForm();
        for (String id = Tokens.nextKey(parser); id != null; id = Tokens.nextKey(parser)) {
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                Refusal.require(parser, JsonToken.START_OBJECT, "an object");
                byId.put(id, freeForm());
            }
        }
        return List.copyOf(byId.entries().keySet());
    }

    @Nullable
    Object freeForm() throws IOException {
        JsonStreamContext context = parser.getParsingContext();
        freeFormHolder = parser.currentToken().isStructStart() ? context.getParent() : context;
        Object value = FreeForm.read(parser);
        freeFormHolder = null;
        return value;
    }
}
