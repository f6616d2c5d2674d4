package dev.armature.files.internal.export;

import dev.armature.core.internal.json.JsonText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes JSON that is safe on a terminal. JSON itself lets a string hold some controls, and marks that reorder text. */
public final class PrintableJson {
    /** A line break is only ever the indentation's, since JSON escapes one in a string. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\n]]");

    private PrintableJson() {}

    public static String of(Object value, JsonText.Option... options) {
        return UNPRINTABLE
                .matcher(JsonText.of(value, options))
                .replaceAll(match -> Matcher.quoteReplacement(escaped(match.group())));
    }

    private static String escaped(String character) {
        return character.chars().mapToObj("\\u%04X"::formatted).collect(Collectors.joining());
    }
}
