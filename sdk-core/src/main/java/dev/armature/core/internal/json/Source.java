package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.armature.core.internal.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A whole document that is held in memory. */
public final class Source {
    static final JsonFactory JSON = new JsonFactoryBuilder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            // Keys come from the input: they stay out of the JVM's own table, and may well share a hash code.
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxNumberLength(Limits.NUMBER_LENGTH)
                    .maxStringLength(Limits.DOCUMENT_BYTES)
                    .build())
            .build();

    private final Object content;

    private Source(Object content) {
        this.content = content;
    }

    public static Source of(String text) {
        return new Source(text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    public static Source of(byte[] bytes) {
        return new Source(bytes);
    }

    public static Source of(Map<String, ? extends @Nullable Object> map) {
        return new Source(map);
    }

    /** The rest of a stream, or enough of it to show that it is over the limit. */
    public static byte[] bytes(InputStream input) {
        try {
            return input.readNBytes(Limits.DOCUMENT_BYTES + 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] bytes(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            return input.readNBytes(Limits.DOCUMENT_BYTES + 1);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    public static InputStream open(Path file) {
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static UncheckedIOException unreadable(Path file, IOException cause) {
        return new UncheckedIOException("Cannot read " + file + ": " + cause, cause);
    }

    /** Whether this is a map, which has no lines, and may hold secrets that are unknown. */
    boolean isMap() {
        return content instanceof Map;
    }

    JsonParser parser(Schema<?> schema) throws IOException {
        if (content instanceof String text) {
            requireWithinLimit(text.length());
            return JSON.createParser(text);
        }
        byte[] bytes = content instanceof byte[] given ? given : MapEncoder.encode((Map<?, ?>) content, schema);
        requireWithinLimit(bytes.length);
        return JSON.createParser(bytes);
    }

    static void requireWithinLimit(long size) {
        if (size > Limits.DOCUMENT_BYTES) {
            throw new Refusal(Limits.TOO_LARGE);
        }
    }
}
