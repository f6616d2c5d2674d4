package dev.armature.conformance.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.armature.batch.v20240701.Pool;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.common.ErrorDetailResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** One pool, saved in many ways, each with its right outcome. */
@EnabledIfSystemProperty(named = "armature.shared", matches = ".+")
class ReferenceCasesTest {
    private final Path folder = Path.of(System.getProperty("armature.shared"), "cases", "reader");

    private record Way(String name, Supplier<Pool> one, Supplier<Stream<Pool>> items) {}

    @TestFactory
    List<DynamicTest> eachCaseHasItsOutcomeByEveryWayIn() throws IOException {
        // No model has the keys of a case, so any model holds them all as unknown properties.
        List<ErrorDetailResponse> cases = ArmJson.readPage(folder.resolve("cases.json"), ErrorDetailResponse.class)
                .items();
        assertThat(cases).hasSizeGreaterThanOrEqualTo(43);
        List<DynamicTest> tests = new ArrayList<>();
        for (ErrorDetailResponse entry : cases) {
            Map<String, Object> outcome = entry.additionalProperties();
            Path file = folder.resolve((String) outcome.get("file"));
            for (Way way : waysToRead(file)) {
                tests.add(dynamicTest(outcome.get("file") + " by " + way.name(), () -> check(outcome, way)));
            }
        }
        return tests;
    }

    private static List<Way> waysToRead(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        List<Way> ways = new ArrayList<>(List.of(
                new Way(
                        "bytes",
                        () -> ArmJson.read(bytes, Pool.class),
                        () -> ArmJson.readPage(bytes, Pool.class).items().stream()),
                new Way(
                        "stream",
                        () -> ArmJson.read(new ByteArrayInputStream(bytes), Pool.class),
                        () -> ArmJson.stream(new ByteArrayInputStream(bytes), Pool.class)),
                new Way("path", () -> ArmJson.read(file, Pool.class), () -> ArmJson.stream(file, Pool.class))));

        String text = new String(bytes, UTF_8);
        if (Arrays.equals(bytes, text.getBytes(UTF_8))) {
            ways.add(new Way(
                    "string",
                    () -> ArmJson.read(text, Pool.class),
                    () -> ArmJson.readPage(text, Pool.class).items().stream()));
        }
        return ways;
    }

    private void check(Map<String, Object> outcome, Way way) {
        if (outcome.get("expect").equals("refused")) {
            JsonReadException refusal = assertThrows(JsonReadException.class, way.one()::get);
            assertThat(refusal)
                    .hasMessageContainingAll(texts(outcome.get("mentions")))
                    .hasMessageNotContaining("CANARY")
                    .hasNoCause();
            return;
        }
        Pool pool = way.one().get();
        try (Stream<Pool> items = way.items().get()) {
            assertThat(items).containsExactly(pool);
        }
        if (outcome.get("expect").equals("same")) {
            assertThat(pool).isEqualTo(ArmJson.read(folder.resolve("pool.json"), Pool.class));
        } else {
            assertThat(pool.toJson()).contains(texts(outcome.get("written")));
        }
    }

    private static String[] texts(Object list) {
        return ((List<?>) list).toArray(new String[0]);
    }
}
