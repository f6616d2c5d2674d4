package dev.armature.files.internal.bind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextMaskerTest {
    @Test
    void valuesThatOverlapAreOneMask() {
        assertThat(new TextMasker(List.of("abc", "cde", "b", " ")).mask("x abcde ab"))
                .isEqualTo("x *** a***");
    }

    @Test
    void hidesJustWhatASearchForEachValueFinds() {
        Random random = new Random(1);
        for (int round = 0; round < 2_000; round++) {
            List<String> values = Stream.generate(() -> letters(random, 1 + random.nextInt(5)))
                    .limit(4)
                    .toList();
            String text = letters(random, 30);
            char[] expected = text.toCharArray();
            for (String value : values) {
                for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
                    Arrays.fill(expected, at, at + value.length(), '*');
                }
            }
            assertThat(new TextMasker(values).mask(text).replaceAll("\\*+", "*"))
                    .as("%s in %s", values, text)
                    .isEqualTo(new String(expected).replaceAll("\\*+", "*"));
        }
    }

    private static String letters(Random random, int count) {
        return random.ints(count, 'a', 'd').mapToObj(Character::toString).collect(Collectors.joining());
    }
}
