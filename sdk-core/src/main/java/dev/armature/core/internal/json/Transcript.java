package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonTokenId;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.armature.core.Model;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.path.FieldPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Takes down one value as JSON, from a map or a user's own parser, so that the one reader can read it with the same
 * tolerance and limits. A token is known by its {@link JsonTokenId}, which is the same in Jackson 2 and 3.
 */
public final class Transcript {
    private static final String NUMBER = "-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?";

    private final Class<?> type;
    private final ByteArrayBuilder bytes = new ByteArrayBuilder();
    private final JsonGenerator json;
    private int depth;
    private int firstLine;
    private int lastLine;

    /** For a value of this type. */
    public Transcript(Class<?> type) {
        this.type = type;
        try {
            json = Tokens.factory().createGenerator(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds a parser's token, and tells whether the value needs more. The parser may have passed the opening brace. */
    public boolean add(int id, @Nullable String token, int line) {
        try {
            if (id == JsonTokenId.ID_EMBEDDED_OBJECT || token == null) {
                throw new Refusal("expected a JSON value, found something that JSON cannot hold");
            }
            if (depth == 0 && (id == JsonTokenId.ID_FIELD_NAME || id == JsonTokenId.ID_END_OBJECT)) {
                write(JsonTokenId.ID_START_OBJECT, "{");
            }
            moveTo(line);
            copy(id, token);
            return depth > 0;
        } catch (IOException | Refusal e) {
            throw Diagnosis.of(type.getSimpleName(), e, null);
        }
    }

    /** Lines are kept, so that a fault is told on the user's own. */
    private void moveTo(int line) throws IOException {
        if (firstLine == ModelReader.NO_LINES && line > 0) {
            firstLine = line;
            lastLine = line;
        } else if (line > lastLine) {
            json.writeRaw("\n".repeat(line - lastLine));
            lastLine = line;
        }
    }

    /** YAML has more ways to write a number or a boolean than JSON, and a text keeps the one that was typed. */
    private void copy(int id, String token) throws IOException {
        switch (id) {
            case JsonTokenId.ID_NULL -> write(id, "null");
            case JsonTokenId.ID_TRUE, JsonTokenId.ID_FALSE -> {
                if (isTextLikeABoolean(token)) {
                    write(JsonTokenId.ID_STRING, token);
                } else {
                    write(id, String.valueOf(id == JsonTokenId.ID_TRUE));
                }
            }
            case JsonTokenId.ID_NUMBER_INT, JsonTokenId.ID_NUMBER_FLOAT ->
                write(token.matches(NUMBER) ? id : JsonTokenId.ID_STRING, token);
            default -> write(id, token);
        }
    }

    /** Whether a word such as {@code no} stands where the model has a text. */
    private boolean isTextLikeABoolean(String token) {
        return !token.matches("true|false")
                && Model.class.isAssignableFrom(type)
                && placeOf(json.getOutputContext()).type().javaType() == String.class;
    }

    private FieldPath placeOf(JsonStreamContext at) {
        if (at.inRoot()) {
            return FieldPath.root(Schema.of(type.asSubclass(Model.class)));
        }
        return at.inArray()
                ? placeOf(at.getParent()).item(0)
                : MapEncoder.member(placeOf(at.getParent()), at.getCurrentName());
    }

    public Source toSource() {
        return new Source(text(), firstLine);
    }

    String text() {
        return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
    }

    void write(int id, String token) throws IOException {
        boolean closes = id == JsonTokenId.ID_END_OBJECT || id == JsonTokenId.ID_END_ARRAY;
        if (closes) {
            depth--;
        } else if (id != JsonTokenId.ID_FIELD_NAME) {
            Limits.requireWithinSize((long) bytes.size() + token.length());
        }
        if ((id == JsonTokenId.ID_START_OBJECT || id == JsonTokenId.ID_START_ARRAY) && ++depth > Limits.NESTING) {
            throw new Refusal(Limits.TOO_DEEP);
        }
        switch (id) {
            case JsonTokenId.ID_START_OBJECT -> json.writeStartObject();
            case JsonTokenId.ID_END_OBJECT -> json.writeEndObject();
            case JsonTokenId.ID_START_ARRAY -> json.writeStartArray();
            case JsonTokenId.ID_END_ARRAY -> json.writeEndArray();
            case JsonTokenId.ID_FIELD_NAME -> json.writeFieldName(token);
            case JsonTokenId.ID_STRING -> json.writeString(token);
            default -> json.writeRawValue(token);
        }
        if (depth == 0) {
            json.close();
        }
    }

    /** For a refusal only: it writes a null, because the generator's place moves to an item once that is written. */
    JsonStreamContext placeOfNextValue() {
        try {
            json.writeNull();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return json.getOutputContext();
    }
}
