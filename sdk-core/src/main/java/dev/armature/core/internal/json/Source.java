package dev.armature.core.internal.json;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A whole document. It is taken into memory before it is parsed, so that one over the limit is refused at once. */
public final class Source {
    enum Origin {
        TEXT,
        /** Made from a map, or from another parser's tokens: its lines mean nothing, and {@code {}} is an unknown secret. */
        VALUES
    }

    final Origin origin;
    private final Object content;

    Source(Origin origin, Object content) {
        this.origin = origin;
        this.content = Objects.requireNonNull(content, "json");
    }

    public static Source of(String text) {
        return new Source(Origin.TEXT, text);
    }

    public static Source of(byte[] bytes) {
        return new Source(Origin.TEXT, bytes);
    }

    public static Source of(InputStream input) {
        return new Source(Origin.TEXT, input);
    }

    public static Source of(Path file) {
        return new Source(Origin.TEXT, file);
    }

    public static Source of(Map<String, ? extends @Nullable Object> map) {
        return new Source(Origin.VALUES, map);
    }

    public static InputStream open(Path file) {
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Starts to read, for the type of this name. */
    ModelReader reader(String name) throws IOException {
        if (content instanceof String text) {
            Limits.requireWithinSize(text.length());
            String json = text.startsWith("\uFEFF") ? text.substring(1) : text;
            return new ModelReader(Tokens.factory().createParser(json), origin, null);
        }
        byte[] bytes = bytes(name);
        Limits.requireWithinSize(bytes.length);
        return Ascii.matches(bytes)
                ? new ModelReader(Tokens.factory().createParser(bytes), origin, bytes)
                : new ModelReader(Tokens.factory().createParser(new UnicodeReader(bytes)), origin, null);
    }

    /** All of them, or enough to show that they are over the limit. */
    private byte[] bytes(String name) throws IOException {
        if (content instanceof byte[] given) {
            return given;
        }
        if (content instanceof InputStream input) {
            return input.readNBytes(Limits.DOCUMENT_BYTES + 1);
        }
        if (content instanceof Path file) {
            try (InputStream input = Files.newInputStream(file)) {
                Limits.requireWithinSize(Files.size(file));
                return input.readNBytes(Limits.DOCUMENT_BYTES + 1);
            } catch (IOException e) {
                throw unreadable(file, e);
            }
        }
        return MapEncoder.encode((Map<?, ?>) content, name);
    }

    private static UncheckedIOException unreadable(Path file, IOException cause) {
        return new UncheckedIOException("Cannot read " + file + ": " + cause, cause);
    }
}
