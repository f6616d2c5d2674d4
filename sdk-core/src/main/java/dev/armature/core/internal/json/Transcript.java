package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Takes down one value from the tokens of a user's own parser, whatever its version of Jackson, for the one reader. */
public final class Transcript {
    /** What a token is. */
    public enum Kind {
        KEY,
        STRING,
        /** A bracket, a number, a boolean or null, as JSON spells it. */
        LITERAL,
        /** Something that JSON lacks, such as binary data. */
        FOREIGN
    }

    private final String name;
    private final StringWriter text = new StringWriter();
    private final JsonGenerator json;
    private int depth;

    /** For a value of the type with this name. */
    public Transcript(String name) {
        this.name = name;
        try {
            json = Tokens.factory().createGenerator(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds a token, and tells whether the value needs more. */
    public boolean add(Kind kind, @Nullable String token) {
        try {
            if (kind == Kind.FOREIGN || token == null) {
                throw new Refusal("expected a JSON value, found something that JSON cannot hold");
            }
            Limits.requireWithinSize((long) text.getBuffer().length() + token.length());
            switch (kind) {
                case KEY -> json.writeFieldName(token);
                case STRING -> json.writeString(token);
                default -> literal(token);
            }
            if (depth == 0) {
                json.close();
            }
            return depth > 0;
        } catch (IOException | Refusal e) {
            throw Diagnosis.of(name, e, null);
        }
    }

    public Source toSource() {
        return new Source(Source.Origin.VALUES, text.toString());
    }

    private void literal(String token) throws IOException {
        switch (token) {
            case "{" -> json.writeStartObject();
            case "[" -> json.writeStartArray();
            case "}" -> json.writeEndObject();
            case "]" -> json.writeEndArray();
            default -> json.writeRawValue(token);
        }
        depth += token.equals("{") || token.equals("[") ? 1 : token.equals("}") || token.equals("]") ? -1 : 0;
        if (depth > Limits.NESTING) {
            throw new Refusal(Limits.TOO_DEEP);
        }
    }
}
