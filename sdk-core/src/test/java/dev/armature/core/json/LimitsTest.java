package dev.armature.core.json;

import static dev.armature.core.json.WayIn.readByAll;
import static dev.armature.core.json.WayIn.refusedByAll;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.core.ArmJson;
import dev.armature.core.sample.Farm;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each limit, from both sides. {@link SmallHeapTest} has the limit of size. */
class LimitsTest {
    @Test
    void nesting() {
        String deepest = "[".repeat(199) + "]".repeat(199);
        assertThat(readByAll(withUnknown(deepest), Farm.class).toJson()).contains(deepest);
        assertThat(refusedByAll(withUnknown("[" + deepest + "]"), Farm.class)).hasMessageContaining("limit of 200");
        assertThat(refusedByAll("{\"autoScaleRun\":{\"error\":" + "{\"details\":[".repeat(10_000), Farm.class))
                .hasMessageContaining("limit of 200");
    }

    @ParameterizedTest
    @ValueSource(strings = {"99", "-9", "0."})
    void lengthOfANumber(String start) {
        String longest = start + "7".repeat(998);
        assertThat(readByAll(withUnknown(longest), Farm.class).toJson()).contains(longest);
        assertThat(refusedByAll(withUnknown(longest + "7"), Farm.class)).hasMessageContaining("limit of 1,000");
        assertThat(refusedByAll("{\"taskSlotsPerNode\":\"" + longest + "7\"}", Farm.class))
                .hasMessageContaining("limit of 1,000");
    }

    @Test
    void lengthOfAKey() {
        String longest = "k".repeat(50_000);
        assertThat(Farm.fromJson("{\"tags\":{\"" + longest + "\":\"v\"}}").tags())
                .containsOnlyKeys(longest);
        assertThatThrownBy(() -> Farm.fromJson("{\"tags\":{\"" + longest + "k\":\"v\"}}"))
                .hasMessageContaining("limit of 50,000");
    }

    /** At quadratic cost, each of these would take minutes. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHundredThousandKeys(boolean withOneHashCode) {
        List<String> keys = IntStream.range(0, 100_000)
                .mapToObj(i -> withOneHashCode ? colliding(i) : "key" + i)
                .toList();
        assertThat(keys.stream().map(String::hashCode).distinct().count() == 1).isEqualTo(withOneHashCode);
        String members = keys.stream().map(key -> '"' + key + "\":\"v\"").collect(Collectors.joining(","));

        Farm farm = ArmJson.read(
                ("{\"tags\":{" + members + "},\"properties\":{" + members + "}}").getBytes(UTF_8), Farm.class);

        assertThat(List.copyOf(farm.tags().keySet())).isEqualTo(keys);
        assertThat(farm.toJson().contains("\"properties\":{" + members + "}")).isTrue();
        assertThat(ArmJson.fromMap(farm.asMap(), Farm.class).equals(farm)).isTrue();
    }

    /** "Aa" and "BB" have the same hash code. */
    private static String colliding(int number) {
        return Integer.toBinaryString(number | 1 << 17).replace("0", "Aa").replace("1", "BB");
    }

    private static String withUnknown(String value) {
        return "{\"vmSize\":\"a\",\"later\":" + value + "}";
    }
}
