package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.armature.core.internal.Redaction;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and writes JSON that no schema describes, as the values of a {@link dev.armature.core.JsonObject}. */
final class FreeForm {
    private FreeForm() {}

    static @Nullable Object read(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Members members = new Members();
                for (String key = Tokens.nextKey(parser); key != null; key = Tokens.nextKey(parser)) {
                    parser.nextToken();
                    members.put(key, read(parser));
                }
                yield members.toObject();
            }
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(read(parser));
                }
                yield Collections.unmodifiableList(items);
            }
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT -> Scalars.wholeNumber(parser);
            case VALUE_NUMBER_FLOAT -> Scalars.decimal(parser.getText());
            case VALUE_TRUE -> true;
            case VALUE_FALSE -> false;
            default -> null;
        };
    }

    static void write(JsonGenerator json, @Nullable Object value, boolean redacted) throws IOException {
        if (value instanceof Map<?, ?> members) {
            json.writeStartObject();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                String key = (String) member.getKey();
                json.writeFieldName(redacted ? Redaction.withoutSignatures(key) : key);
                write(json, member.getValue(), redacted);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(json, item, redacted);
            }
            json.writeEndArray();
        } else if (value instanceof String text) {
            json.writeString(redacted ? Redaction.withoutSignatures(text) : text);
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (value == null) {
            json.writeNull();
        } else {
            json.writeNumber(value.toString());
        }
    }
}
