package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SegmentedStringWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes a model, or any value that a model can hold, as text. */
public final class JsonText {
    /** A way to differ from the JSON of the wire. */
    public enum Option {
        INDENTED,
        REDACTED,
        ONLY_SECRETS_MASKED,
        /** A secret that is not known is {@code {}}, where it would be left out. */
        WITH_UNKNOWN_SECRETS,
        /** A resource's arguments are flat, and have their address. */
        WITH_ADDRESS
    }

    private JsonText() {}

    public static String of(Object value, Option... options) {
        List<Option> chosen = List.of(options);
        SegmentedStringWriter text = new SegmentedStringWriter(Tokens.factory()._getBufferRecycler());
        try {
            try (JsonGenerator json = Tokens.factory().createGenerator(text)) {
                json.setPrettyPrinter(chosen.contains(Option.INDENTED) ? new Indentation() : null);
                new ModelWriter(json, chosen).value(value);
            }
            return withLoneSurrogatesEscaped(text.getAndClear());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** UTF-8 cannot hold half of a pair, so only an escape keeps it. Jackson would escape whole pairs too. */
    private static String withLoneSurrogatesEscaped(String json) {
        StringBuilder escaped = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < json.length(); i++) {
            if (Character.isSurrogate(json.charAt(i))
                    && Character.isBmpCodePoint(json.codePointAt(i))
                    && Character.isBmpCodePoint(json.codePointBefore(i + 1))) {
                escaped.append(json, copied, i).append("\\u%04X".formatted((int) json.charAt(i)));
                copied = i + 1;
            }
        }
        return copied == 0 ? json : escaped + json.substring(copied);
    }
}
