package dev.armature.core.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.core.json.PackageVersion;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Model;
import dev.armature.core.Page;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Each way to hand the same document to the reader. */
enum WayIn {
    STRING,
    BYTES,
    STREAM,
    PATH;

    static final boolean OLDEST_JACKSON = PackageVersion.VERSION.getMinorVersion() == 15;
    static final List<WayIn> OF_BYTES = List.of(BYTES, STREAM, PATH);

    <T extends Model> T read(byte[] json, Class<T> type) {
        return switch (this) {
            case STRING -> ArmJson.read(new String(json, UTF_8), type);
            case BYTES -> ArmJson.read(json, type);
            case STREAM -> ArmJson.read(trickle(json), type);
            case PATH -> inFile(json, file -> ArmJson.read(file, type));
        };
    }

    <T extends Model> Page<T> page(byte[] json, Class<T> type) {
        return switch (this) {
            case STRING -> ArmJson.readPage(new String(json, UTF_8), type);
            case BYTES -> ArmJson.readPage(json, type);
            case STREAM -> ArmJson.readPage(trickle(json), type);
            case PATH -> inFile(json, file -> ArmJson.readPage(file, type));
        };
    }

    /** The items by {@code ArmJson.stream} where this way has it, and else by {@code readPage}. */
    <T extends Model> List<T> items(byte[] json, Class<T> type) {
        return switch (this) {
            case STRING, BYTES -> page(json, type).items();
            case STREAM -> all(ArmJson.stream(trickle(json), type));
            case PATH -> inFile(json, file -> all(ArmJson.stream(file, type)));
        };
    }

    /** What every way reads, which must be the same. */
    static <T extends Model> T readByAll(String json, Class<T> type) {
        T model = ArmJson.read(json, type);
        for (WayIn way : values()) {
            assertThat(way.read(json.getBytes(UTF_8), type)).as("%s", way).isEqualTo(model);
            assertThat(way.items(json.getBytes(UTF_8), type)).as("%s", way).containsExactly(model);
        }
        return model;
    }

    /** How every way refuses, which must be the same. */
    static JsonReadException refusedByAll(String json, Class<? extends Model> type) {
        JsonReadException refusal = assertThrows(JsonReadException.class, () -> ArmJson.read(json, type));
        byte[] bytes = json.getBytes(UTF_8);
        for (WayIn way : OF_BYTES) {
            JsonReadException same = assertThrows(JsonReadException.class, () -> way.read(bytes, type));
            assertThat(List.of(same.reason(), same.path(), same.line()))
                    .as("%s", way)
                    .isEqualTo(List.of(refusal.reason(), refusal.path(), refusal.line()));
            assertThat(same).hasNoCause();
            // A column counts bytes, so it is the same only in ASCII. After a bare word, the oldest Jackson counts one
            // more.
            if (bytes.length == json.length()) {
                assertThat(same.column() - refusal.column()).as("%s", way).isBetween(0, OLDEST_JACKSON ? 1 : 0);
            }
        }
        return refusal;
    }

    /** Gives one byte at a time, as a slow network may. */
    private static InputStream trickle(byte[] bytes) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, Math.min(1, length));
            }
        };
    }

    private static <T> List<T> all(Stream<T> items) {
        try (items) {
            return items.toList();
        }
    }

    private static <T> T inFile(byte[] json, Function<Path, T> reader) {
        try {
            Path file = Files.write(Files.createTempFile("armature", ".json"), json);
            try {
                return reader.apply(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
