package dev.armature.cli;

import java.math.BigDecimal;
import java.net.URI;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options as people type them. Picocli's own converters would speak of Java's types. */
final class OptionValues {
    private OptionValues() {}

    static void registerIn(CommandLine line) {
        line.registerConverter(Duration.class, OptionValues::span)
                .registerConverter(int.class, text -> whole(text, Integer::valueOf))
                .registerConverter(Integer.class, text -> whole(text, Integer::valueOf))
                .registerConverter(Long.class, text -> whole(text, Long::valueOf))
                .registerConverter(Double.class, OptionValues::number)
                .registerConverter(Boolean.class, OptionValues::flag)
                .registerConverter(Instant.class, OptionValues::instant)
                .registerConverter(URI.class, text -> read(text, URI::create, "a URL"));
    }

    static Duration span(String text) {
        return read(text, typed -> Duration.parse(asIsoDuration(typed)), "a time such as 90s, 10m, 1h30m or 2d");
    }

    private static String asIsoDuration(String text) {
        return text.matches("(?i)P.*")
                ? text
                : text.replaceFirst("(?i)^(\\d+d)?", "P$1T").replaceFirst("T$", "");
    }

    private static <T> T whole(String text, Function<String, T> reader) {
        return read(text, reader, text.matches("\\d+") ? "a smaller number" : "a whole number");
    }

    private static double number(String text) {
        return read(text, BigDecimal::new, "a number such as 12 or 0.19").doubleValue();
    }

    private static boolean flag(String text) {
        if (!text.matches("(?i)true|false")) {
            throw refusal(text, "true or false");
        }
        return Boolean.parseBoolean(text);
    }

    private static Instant instant(String text) {
        return read(text, Instant::parse, "a date and time such as 2026-03-02T08:00:00Z");
    }

    private static <T> T read(String text, Function<String, T> reader, String expected) {
        try {
            return reader.apply(text);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw refusal(text, expected);
        }
    }

    private static TypeConversionException refusal(String text, String expected) {
        return new TypeConversionException("expected " + expected + ", not '" + text + "'");
    }
}
