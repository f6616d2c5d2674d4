package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.armature.core.JsonReadException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Turns a failure into an exception that names its place. It has no cause, because Jackson's messages quote the input. */
final class Diagnosis {
    private static final int LONGEST_KEY = 200;

    private Diagnosis() {}

    static RuntimeException of(String name, Throwable failure, @Nullable ModelReader reader) {
        if (failure instanceof IOException io
                && !(failure instanceof JsonProcessingException || failure instanceof CharConversionException)) {
            return new UncheckedIOException(io);
        }
        if (reader == null) {
            return new JsonReadException(name, reason(failure, null), "", 0, 0);
        }
        String reason = reason(failure, reader.parser);
        String path = reader.pastTheEnd ? "" : path(failure, reader);
        // The decoder of UTF-32 runs ahead of the parser, whose line is then not the fault's.
        if (reader.firstLine == ModelReader.NO_LINES || failure instanceof CharConversionException) {
            return new JsonReadException(name, reason, path, 0, 0);
        }

        JsonLocation at = location(failure, reader.parser);
        if (reader.firstLine == ModelReader.OWN_TEXT) {
            return new JsonReadException(
                    name, reason, path, Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr()));
        }
        return new JsonReadException(name, reason, path, reader.firstLine + at.getLineNr() - 1, 0);
    }

    static JsonReadException inMap(String name, Exception failure, JsonStreamContext context) {
        return new JsonReadException(name, String.valueOf(failure.getMessage()), path(context), 0, 0);
    }

    private static JsonLocation location(Throwable failure, JsonParser parser) {
        if (failure instanceof JsonProcessingException syntax && syntax.getLocation() != null) {
            return syntax.getLocation();
        }
        return failure instanceof Refusal ? parser.currentTokenLocation() : parser.currentLocation();
    }

    private static String reason(Throwable failure, @Nullable JsonParser parser) {
        if (failure instanceof Refusal) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return "the input needs more memory than this JVM has, whether or not it is within the limit of 64 MB";
        }
        return failure instanceof JsonProcessingException syntax && parser != null
                ? SyntaxFaults.explain(syntax, parser)
                : SyntaxFaults.ENCODING;
    }

    private static String path(Throwable failure, ModelReader reader) {
        if (reader.freeFormHolder != null) {
            return path(reader.freeFormHolder);
        }
        JsonStreamContext context = reader.parser.getParsingContext();
        return path(context.inObject() && keyMayBeAValue(failure, reader.parser) ? context.getParent() : context);
    }

    /** Until its colon is seen, a key may be a secret value that has lost its own key, so no path may show it. */
    private static boolean keyMayBeAValue(Throwable failure, JsonParser parser) {
        boolean onKey = parser.hasToken(JsonToken.FIELD_NAME);
        if (failure instanceof JsonProcessingException syntax) {
            return SyntaxFaults.lacksColon(syntax) || (onKey && !SyntaxFaults.isInValue(syntax));
        }
        return onKey;
    }

    private static String path(JsonStreamContext innermost) {
        Deque<String> steps = new ArrayDeque<>();
        for (JsonStreamContext context = innermost; context != null; context = context.getParent()) {
            if (context.inObject() && context.hasCurrentName()) {
                steps.push(step(context.getCurrentName()));
            } else if (isOnItem(context)) {
                steps.push("[" + context.getCurrentIndex() + "]");
            }
        }
        String path = String.join("", steps);
        return path.startsWith(".") ? path.substring(1) : path;
    }

    /** In JSON Lines, each document after the first is an item too. */
    private static boolean isOnItem(JsonStreamContext context) {
        return (context.inArray() && context.hasCurrentIndex()) || (context.inRoot() && context.getCurrentIndex() > 0);
    }

    private static String step(String key) {
        String shown = key.length() > LONGEST_KEY ? key.substring(0, LONGEST_KEY) + "..." : key;
        return shown.matches("[\\w$@-]+") ? "." + shown : "[\"" + shown.replaceAll("[\\p{Cc}\\p{Cf}]", "?") + "\"]";
    }
}
