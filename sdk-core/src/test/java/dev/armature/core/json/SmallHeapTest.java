package dev.armature.core.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.armature.core.ArmJson;
import dev.armature.core.sample.Farm;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Huge inputs, in JVMs of their own. */
class SmallHeapTest {
    private static final int MEGABYTE = 1024 * 1024;

    @TempDir
    private Path folder;

    @Test
    void hugeInputsAreReadOrRefusedBeforeTheHeapFills() throws Exception {
        assertThat(run("limits", "-Xmx256m", "-XX:+ExitOnOutOfMemoryError"))
                .containsExactly(
                        "text over the limit: too large",
                        "bytes over the limit: too large",
                        "a file over the limit: too large",
                        "a page of a gigabyte: too large",
                        "a streamed item of a gigabyte: too large",
                        "a map that unfolds without end: too large",
                        "a gigabyte through a mapper: too large",
                        "bytes at the limit: 1",
                        "a string of 24 MB: 24",
                        "a stream larger than the heap: 3000",
                        "long keys that are all new: 3000");
    }

    @Test
    void aStreamIsRefusedInAHeapOfTwiceTheLimit() throws Exception {
        assertThat(run("spaces", "-Xmx128m", "-XX:+ExitOnOutOfMemoryError")).containsExactly("spaces: too large");
    }

    @Test
    void whatIsWithinTheLimitButNotTheHeapIsRefusedToo() throws Exception {
        assertThat(run("string", "-Xmx256m")).containsExactly("a long string: out of memory");
    }

    private List<String> run(String inputs, String... options) throws Exception {
        Path output = folder.resolve("output.txt");
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(options));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(SmallHeapTest.class.getName(), inputs, folder.toString()));
        Process jvm = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(jvm.waitFor(5, TimeUnit.MINUTES)).isTrue();
        } finally {
            jvm.destroyForcibly();
        }
        return Files.readAllLines(output);
    }

    public static void main(String[] args) throws IOException {
        switch (args[0]) {
            case "spaces" ->
                report("spaces", () -> ArmJson.read(repeated("{", " ".repeat(MEGABYTE), 100, ""), Farm.class));
            case "string" ->
                report(
                        "a long string",
                        () -> ArmJson.read(
                                repeated("{\"vmSize\":\"\u0416", "a".repeat(MEGABYTE), 63, "\"}"), Farm.class));
            default -> limits(Path.of(args[1]));
        }
    }

    private static void limits(Path folder) throws IOException {
        Path file = folder.resolve("sparse.json");
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(64 * MEGABYTE + 1);
        }
        report("text over the limit", () -> Farm.fromJson(" ".repeat(64 * MEGABYTE + 1)));
        report("bytes over the limit", () -> ArmJson.read(new byte[64 * MEGABYTE + 1], Farm.class));
        report("a file over the limit", () -> ArmJson.read(file, Farm.class));
        report(
                "a page of a gigabyte",
                () -> ArmJson.readPage(repeated("[", "{\"vmSize\":\"a\"},".repeat(999), 100_000, "]"), Farm.class));
        report(
                "a streamed item of a gigabyte",
                () -> count(repeated("[{\"vmSize\":\"", "a".repeat(9_999), 100_000, "\"}]")));
        report("a map that unfolds without end", () -> ArmJson.fromMap(doubling(), Farm.class));
        report(
                "a gigabyte through a mapper",
                () -> new ObjectMapper()
                        .readValue(
                                repeated(
                                        "{\"applicationLicenses\":[",
                                        "\"" + "a".repeat(9_999) + "\",",
                                        100_000,
                                        "\"\"]}"),
                                Farm.class));
        report(
                "bytes at the limit",
                () -> ArmJson.readPage(padded("{\"vmSize\":\"a\"}", 64 * MEGABYTE), Farm.class)
                        .items()
                        .size());
        report(
                "a string of 24 MB",
                () -> Farm.fromJson("{\"vmSize\":\"" + "a".repeat(24 * MEGABYTE) + "\"}")
                                .vmSize()
                                .orElseThrow()
                                .length()
                        / MEGABYTE);
        report(
                "a stream larger than the heap",
                () -> count(repeated("", "{\"vmSize\":\"" + "a".repeat(100_000) + "\"}\n", 3_000, "")));
        report(
                "long keys that are all new",
                () -> IntStream.range(0, 3_000)
                        .map(i -> Farm.fromJson("{\"tags\":{\"" + i + "\u0416".repeat(49_000) + "\":\"v\"}}")
                                .tags()
                                .size())
                        .sum());
    }

    private static void report(String title, Callable<Object> read) {
        String outcome;
        try {
            outcome = read.call().toString();
        } catch (Exception e) {
            outcome = e.toString()
                    .replaceAll("(?s).*larger than the limit of 64 MB.*", "too large")
                    .replaceAll(".*needs more memory.*", "out of memory");
        }
        System.out.println(title + ": " + outcome);
    }

    private static long count(InputStream input) {
        try (Stream<Farm> farms = ArmJson.stream(input, Farm.class)) {
            return farms.count();
        }
    }

    private static InputStream repeated(String start, String piece, int times, String end) {
        byte[] bytes = piece.getBytes(UTF_8);
        List<InputStream> pieces = new ArrayList<>(List.of(new ByteArrayInputStream(start.getBytes(UTF_8))));
        for (int i = 0; i < times; i++) {
            pieces.add(new ByteArrayInputStream(bytes));
        }
        pieces.add(new ByteArrayInputStream(end.getBytes(UTF_8)));
        return new SequenceInputStream(Collections.enumeration(pieces));
    }

    private static byte[] padded(String json, int size) {
        byte[] bytes = Arrays.copyOf(json.getBytes(UTF_8), size);
        Arrays.fill(bytes, json.length(), size, (byte) ' ');
        return bytes;
    }

    /** Small in memory, as each level holds the next one twice. */
    private static Map<String, Object> doubling() {
        Map<String, Object> map = Map.of("leaf", "a".repeat(1_000));
        for (int level = 0; level < 60; level++) {
            map = Map.of("left", map, "right", map);
        }
        return map;
    }
}
