package dev.armature.benchmarks;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SegmentedStringWriter;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** What any writer on {@code jackson-core} must do: it gives a document's tokens, with their names quoted beforehand, to a generator with a recycled buffer. */
final class TokenReplay implements Callable<String> {
    private static final JsonFactory JSON = new JsonFactory();

    private record Written(JsonToken token, String text, SerializedString name) {}

    private final List<Written> tokens = new ArrayList<>();

    TokenReplay(String json) {
        try (JsonParser parser = JSON.createParser(json)) {
            while (parser.nextToken() != null) {
                tokens.add(
                        new Written(parser.currentToken(), parser.getText(), new SerializedString(parser.getText())));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String call() throws IOException {
        SegmentedStringWriter text = new SegmentedStringWriter(JSON._getBufferRecycler());
        try (JsonGenerator json = JSON.createGenerator(text)) {
            for (Written next : tokens) {
                switch (next.token) {
                    case START_OBJECT -> json.writeStartObject();
                    case END_OBJECT -> json.writeEndObject();
                    case START_ARRAY -> json.writeStartArray();
                    case END_ARRAY -> json.writeEndArray();
                    case FIELD_NAME -> json.writeFieldName(next.name);
                    case VALUE_STRING -> json.writeString(next.text);
                    default -> json.writeRawValue(next.text);
                }
            }
        }
        return text.getAndClear();
    }
}
