package dev.armature.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonObjectTest {
    @Test
    void copiesDeeplyAndIsReadOnly() {
        List<Object> inner = new ArrayList<>(List.of("kept"));
        JsonObject object = JsonObject.of(Map.of("outer", Map.of("inner", inner)));
        inner.clear();

        assertThat(object.toJson()).isEqualTo("{\"outer\":{\"inner\":[\"kept\"]}}");
        assertThat(object.entrySet()).isUnmodifiable();
        assertThatThrownBy(() -> object.remove("outer")).isInstanceOf(UnsupportedOperationException.class);
        assertThat((List<?>) ((JsonObject) object.get("outer")).get("inner")).isUnmodifiable();
    }

    @Test
    void keepsNulls() {
        JsonObject object = JsonObject.of(Collections.singletonMap("gone", null));

        assertThat(object.toJson()).isEqualTo("{\"gone\":null}");
        assertThat(object).isNotEqualTo(JsonObject.of(Collections.singletonMap("other", null)));
    }

    @Test
    void keepsEveryDigit() {
        String digits = "0.1234567890123456789012345678900";

        assertThat(number(new BigDecimal(digits)).toJson()).contains(digits);
        assertThat(number(Long.MAX_VALUE).toJson()).contains("9223372036854775807");
    }

    @Test
    void comparesNumbersByValue() {
        assertThat(List.<Number>of(100L, 100.0, 100f, BigInteger.valueOf(100), new BigDecimal("1.00E2")))
                .allSatisfy(hundred ->
                        assertThat(number(hundred)).isEqualTo(number(100)).hasSameHashCodeAs(number(100)));
        assertThat(number(0.1)).isEqualTo(number(new BigDecimal("0.1")));
        assertThat(number(Long.MAX_VALUE)).isNotEqualTo(number(Long.MAX_VALUE - 1));
    }

    @Test
    void refusesWhatJsonCannotHold() {
        Map<String, Object> cycle = new HashMap<>();
        cycle.put("self", cycle);

        for (Object value : List.of(Double.NaN, Instant.EPOCH, Map.of(1, "one"), cycle)) {
            assertThatIllegalArgumentException().isThrownBy(() -> JsonObject.of(Map.of("key", value)));
        }
    }

    @Test
    void printsNoValue() {
        assertThat(JsonObject.of(Map.of("token", "hunter2")).toString())
                .contains("token")
                .doesNotContain("hunter2");
    }

    private static JsonObject number(Number value) {
        return JsonObject.of(Map.of("numbers", List.of(value)));
    }
}
