package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads JSON that no schema describes, as the values of a {@link dev.armature.core.JsonObject}. */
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
}
