package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.Map;

/** Reads JSON that may be anything, or not JSON at all, as the body of an error may. */
public final class Trees {
    private Trees() {}

    /** The members of the object that the text starts with; none if it does not start with one. */
    public static Map<?, ?> objectOrEmpty(String text) {
        try (JsonParser parser = Tokens.factory().createParser(text.startsWith("\uFEFF") ? text.substring(1) : text)) {
            return parser.nextToken() != null && FreeForm.read(parser) instanceof Map<?, ?> object ? object : Map.of();
        } catch (IOException | Refusal notJson) {
            return Map.of();
        }
    }
}
