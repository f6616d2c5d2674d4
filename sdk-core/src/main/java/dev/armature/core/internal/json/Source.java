package dev.armature.core.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.core.internal.Schema;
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
    private static final int LONGEST_TEMPLATE = 4 << 20;

    private final Object content;
    private final int firstLine;

    /** Once the content has been loaded, unless it is a string. */
    private byte @Nullable [] bytes;

    Source(Object content, int firstLine) {
        this.content = Objects.requireNonNull(content, "json");
        this.firstLine = firstLine;
    }

    /** Takes a string, bytes, a stream or a file. */
    public static Source of(Object content) {
        return new Source(content, ModelReader.OWN_TEXT);
    }

    public static Source of(Map<String, ? extends @Nullable Object> map, Schema<?> schema) {
        return new Source(MapEncoder.encode(map, schema), ModelReader.NO_LINES);
    }

    public static InputStream open(Path file) {
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    ModelReader reader() throws IOException {
        if (content instanceof String text) {
            Limits.requireWithinSize(text.length());
            return new ModelReader(Tokens.parser(text), firstLine);
        }
        bytes = content instanceof byte[] given ? given : load();
        Limits.requireWithinSize(bytes.length);
        return new ModelReader(Tokens.factory().createParser(bytes), firstLine);
    }

    /** The text, if it is no longer than a template can be. */
    String shortText() {
        if (bytes != null) {
            return bytes.length <= LONGEST_TEMPLATE ? new String(bytes, UTF_8) : "";
        }
        return content instanceof String text && text.length() <= LONGEST_TEMPLATE ? text : "";
    }

    private byte[] load() throws IOException {
        if (!(content instanceof Path file)) {
            return new MeteredInput((InputStream) content).readAllBytes();
        }
        try (InputStream input = open(file)) {
            Limits.requireWithinSize(Files.size(file));
            return new MeteredInput(input).readAllBytes();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static UncheckedIOException unreadable(Path file, IOException cause) {
        return new UncheckedIOException("Cannot read " + file + ": " + cause, cause);
    }
}
