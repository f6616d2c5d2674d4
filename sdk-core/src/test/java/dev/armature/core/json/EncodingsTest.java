package dev.armature.core.json;

import static dev.armature.core.json.WayIn.OLDEST_JACKSON;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.sample.Farm;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Unicode is read in each of its encodings. What becomes of malformed bytes is Jackson's choice, and pinned here. */
class EncodingsTest {
    private static final String IN_VALUE = "{\n\n\"vmSize\":\"a#b\"}";
    private static final String IN_KEY = "{\n\n\"tags\":{\"a#bc\":\"d\"}}";
    private static final String IN_COMMENT = "{\"vmSize\":\"a\"}\n\n//#bc";
    private static final String NAME = "Z\u00fcrich \u6771\u4eac \ud83d\ude80 \ufffd".repeat(2_000);

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void withAndWithoutAByteOrderMark(Charset charset) {
        for (String start : List.of("", "\ufeff", "\r\n")) {
            byte[] json = (start + "{\"displayName\":\"" + NAME + "\"}\r\n").getBytes(charset);
            for (WayIn way : WayIn.OF_BYTES) {
                assertThat(way.read(json, Farm.class).displayName()).contains(NAME);
                assertThat(way.items(json, Farm.class).get(0).displayName()).contains(NAME);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fc", "e9", "80"})
    void windows1252IsRefusedWhereverItStands(String letter) {
        assertRefusedEverywhere(UTF_8, letter, 3);
    }

    @Test
    void aKeyThatEndsInWindows1252IsNotTakenForAFileCutShortButByTheOldestJackson() {
        assertThatThrownBy(() -> ArmJson.read(spliced("{\"tags\":{\"caf#\":\"a\"}}", UTF_8, "e9"), Farm.class))
                .hasMessageContaining(OLDEST_JACKSON ? "cut short" : "not valid UTF-8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            ignoreLeadingAndTrailingWhitespace = false,
            value = {"\u201ca\u201d|curly", "\u00a01|non-breaking"})
    void aPastedCharacterIsNamedButInTheOldestJacksonsBytes(String value, String cause) {
        byte[] json = ("{\"vmSize\":" + value + "}").getBytes(UTF_8);

        for (WayIn way : WayIn.values()) {
            JsonReadException refusal = assertThrows(JsonReadException.class, () -> way.read(json, Farm.class));

            assertThat(refusal).hasMessageContaining(OLDEST_JACKSON && way != WayIn.STRING ? "not valid UTF-8" : cause);
            assertThat(refusal.line()).isEqualTo(1);
            if (!OLDEST_JACKSON) {
                assertThat(refusal.path()).isEqualTo("vmSize");
            }
        }
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource({
        "c0af,     /,            an overlong slash",
        "e080af,   /,            a longer one",
        "eda0bd,   \ud83d,       a surrogate",
        "f4908080, \udc00\udc00, past the last code point"
    })
    void forbiddenFormsOfUtf8AreRefusedButByTheOldestJackson(String malformed, String readAs, String unusedTitle) {
        if (OLDEST_JACKSON) {
            assertReadEverywhere(UTF_8, malformed, "a" + readAs + "b");
        } else {
            assertRefusedEverywhere(UTF_8, malformed, 3);
        }
    }

    @Test
    void halfAPairInUtf16BecomesAReplacementCharacter() {
        assertReadEverywhere(UTF_16BE, "de80", "a\ufffdb");
        // A first half takes the next character with it.
        assertReadEverywhere(UTF_16LE, "3dd8", "a\ufffd");
    }

    @Test
    void utf32KeepsHalfAPairAndRefusesWhatIsPastTheLastCodePoint() {
        assertReadEverywhere(Charset.forName("UTF-32BE"), "0000d83d", "a\ud83db");
        assertRefusedEverywhere(Charset.forName("UTF-32BE"), "00110000", 0);
    }

    @Test
    void escapesReadAsTheCharactersThatTheyStandFor() {
        Farm farm = WayIn.readByAll("{\"tags\":{\"\\ud83d\\ude80\":\"\\ud83d \u00fc\"}}", Farm.class);
        assertThat(farm.tags()).isEqualTo(Map.of("\ud83d\ude80", "\ud83d \u00fc"));
    }

    @Test
    void halfAPairInAKeyIsRefusedButByTheOldestJackson() {
        for (char half : new char[] {0xD83D, 0xDE80}) {
            String json = "{\"tags\":{\"\\u%X\":\"a\"}}".formatted((int) half);
            if (OLDEST_JACKSON) {
                assertThat(WayIn.readByAll(json, Farm.class).tags()).containsOnlyKeys(String.valueOf(half));
            } else {
                assertThat(WayIn.refusedByAll(json, Farm.class)).hasMessageContaining("half of a surrogate pair");
            }
        }
    }

    @Test
    void theLimitOfAKeyCountsCharacters() {
        String longest = "\u6771".repeat(50_000);
        assertThat(WayIn.readByAll("{\"tags\":{\"" + longest + "\":\"a\"}}", Farm.class)
                        .tags())
                .containsOnlyKeys(longest);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-32BE"})
    void aColumnCountsCharacters(Charset charset) {
        for (String fault : List.of("[]", "\u201ca\u201d", "None")) {
            String json = "\ufeff{\"tags\":{\"\u6771\ud83d\ude80\":" + fault + "}}";
            assertThatThrownBy(() -> ArmJson.read(json.getBytes(charset), Farm.class))
                    .hasMessage(catchThrowable(() -> Farm.fromJson(json)).getMessage());
        }
    }

    @Test
    void inUtf8AColumnCountsBytes() {
        byte[] json = "{\"tags\":{\"\u6771\ud83d\ude80\":[]}}".getBytes(UTF_8);

        for (WayIn way : WayIn.OF_BYTES) {
            assertThatThrownBy(() -> way.items(json, Farm.class)).hasMessageEndingWith("line 1, column 20)");
        }
    }

    @Test
    void aCompressedFileIsNamed() {
        assertThatThrownBy(() -> ArmJson.read(HexFormat.of().parseHex("1f8b08000000000000"), Farm.class))
                .isInstanceOf(JsonReadException.class)
                .hasMessageContaining("compressed");
    }

    private static void assertRefusedEverywhere(Charset charset, String malformed, int line) {
        for (String json : List.of(IN_VALUE, IN_KEY, IN_COMMENT)) {
            byte[] bytes = spliced(json, charset, malformed);
            for (WayIn way : WayIn.OF_BYTES) {
                for (Executable read :
                        List.<Executable>of(() -> way.read(bytes, Farm.class), () -> way.items(bytes, Farm.class))) {
                    JsonReadException refusal = assertThrows(JsonReadException.class, read);
                    assertThat(refusal).hasMessageContaining("not valid UTF-8");
                    assertThat(refusal.line()).isEqualTo(line);
                }
            }
        }
    }

    private static void assertReadEverywhere(Charset charset, String malformed, String readAs) {
        for (String json : List.of(IN_VALUE, IN_KEY, IN_COMMENT)) {
            byte[] bytes = spliced(json, charset, malformed);
            Farm expected = Farm.fromJson(json.replace("a#b", readAs));
            for (WayIn way : WayIn.OF_BYTES) {
                assertThat(way.read(bytes, Farm.class)).isEqualTo(expected);
                assertThat(way.items(bytes, Farm.class)).containsExactly(expected);
            }
        }
    }

    /** The text with these bytes in place of its {@code #}. */
    private static byte[] spliced(String json, Charset charset, String hex) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(json.substring(0, json.indexOf('#')).getBytes(charset));
        bytes.writeBytes(HexFormat.of().parseHex(hex));
        bytes.writeBytes(json.substring(json.indexOf('#') + 1).getBytes(charset));
        return bytes.toByteArray();
    }
}
