package dev.armature.core.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.core.JsonObject;
import dev.armature.core.sample.Farm;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The exact text that is written, which users compare and keep under version control. */
class WritingTest {
    @Test
    void thePrettyForm() {
        String json = """
                {
                  "tags": {
                    "a": "b"
                  },
                  "later": [
                    {},
                    [],
                    [
                      1.50,
                      null
                    ]
                  ],
                  "properties": {}
                }""";
        assertThat(Farm.fromJson(json).toPrettyJson()).isEqualTo(json);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\\\"\\\\\\n\\r\\t\\b\\f",
                "\\u0000\\u001F",
                "/<>&'\u007f",
                "\u00fc\u2028\uffff",
                "\ud83d\ude80",
                "\\uD83D",
                "a\\uDE80b",
                "\\uDE80\\uD83D",
                "\\uD83D\ud83d\ude80\\uDE80"
            })
    void onlyWhatMustBeIsEscaped(String text) {
        String meant = Farm.fromJson("{\"vmSize\":\"" + text + "\"}").vmSize().orElseThrow();
        assertThat(JsonObject.of(Map.of(meant, meant)).toJson()).isEqualTo("{\"" + text + "\":\"" + text + "\"}");
    }

    @Test
    void whatWasBuiltDeeperThanJacksonsLimitIsWritten() {
        JsonObject nested = JsonObject.of(Map.of());
        for (int level = 0; level < 1_100; level++) {
            nested = JsonObject.of(Map.of("a", nested));
        }
        assertThat(nested.toJson()).isEqualTo("{\"a\":".repeat(1_100) + "{}" + "}".repeat(1_100));
    }
}
