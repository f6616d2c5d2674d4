package dev.armature.benchmarks;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;

/** The floor: what any reader on {@code jackson-core} must do. It visits each token and makes each string. */
final class TokenScan {
    private static final JsonFactory JSON = new JsonFactory();

    private TokenScan() {}

    /** Gives the last string, so that none of them can be optimised away. */
    static String of(byte[] json) throws IOException {
        String last = "";
        try (JsonParser parser = JSON.createParser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.VALUE_STRING) {
                    last = parser.getText();
                }
            }
        }
        return last;
    }
}
