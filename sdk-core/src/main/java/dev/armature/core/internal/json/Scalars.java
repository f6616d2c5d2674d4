package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.armature.core.OpenEnum;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.ValueType;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Reads single values, in every spelling that has only one meaning. Except for a string, {@code ""} is the service's way
 * to say "not set", and gives null.
 */
final class Scalars {
    private static final String INTEGER = "a whole number that fits in 32 bits";
    private static final String FLAG = "true or false";
    private static final String TIME = "a time in ISO 8601, such as 2026-03-04T05:06:07Z";
    private static final String DURATION = "a duration such as PT15M or 00:15:00, without years or months";

    private Scalars() {}

    /** A number or a boolean that lost its quotes is taken as it is written. */
    static String text(JsonParser parser) throws IOException {
        if (parser.currentToken().isStructStart()) {
            throw Refusal.expected("a string", parser);
        }
        return parser.getText();
    }

    static @Nullable Integer integer(JsonParser parser) throws IOException {
        if (parser.hasToken(JsonToken.VALUE_NUMBER_INT) && parser.getNumberType() == JsonParser.NumberType.INT) {
            return parser.getIntValue();
        }
        String text = parser.currentToken().isNumeric() ? parser.getText() : string(parser, INTEGER);
        if (text.isEmpty()) {
            return null;
        }
        requireShortNumber(text.length());
        try {
            return new BigDecimal(text.strip()).intValueExact();
        } catch (NumberFormatException e) {
            throw Refusal.expected(INTEGER, parser);
        } catch (ArithmeticException e) {
            throw new Refusal("expected " + INTEGER + ", found a fraction or a number that is too large");
        }
    }

    static Number wholeNumber(JsonParser parser) throws IOException {
        // Jackson's own limit does not count the sign.
        requireShortNumber(parser.getTextLength());
        return parser.getNumberValue();
    }

    static BigDecimal decimal(String text) {
        requireShortNumber(text.length());
        try {
            BigDecimal number = new BigDecimal(text);
            // Near the ends of its range, a BigDecimal prints an exponent that it cannot read.
            if (Math.abs((long) number.scale()) < Integer.MAX_VALUE - Limits.NUMBER_LENGTH) {
                // It may be printed a little longer than it was read.
                requireShortNumber(number.toString().length());
                return number;
            }
        } catch (NumberFormatException e) {
            // The parser has checked all but the size of the exponent.
        }
        throw new Refusal("a number's exponent does not fit in 32 bits");
    }

    static @Nullable Boolean flag(JsonParser parser) throws IOException {
        if (parser.currentToken().isBoolean()) {
            return parser.hasToken(JsonToken.VALUE_TRUE);
        }
        String text = string(parser, FLAG);
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.valueOf(text);
        }
        return unsetOrRefused(parser, FLAG);
    }

    static @Nullable Instant time(JsonParser parser) throws IOException {
        Instant time = Times.parse(characters(parser, TIME));
        return time != null ? time : unsetOrRefused(parser, TIME);
    }

    static @Nullable Duration duration(JsonParser parser) throws IOException {
        Duration duration = Durations.parse(characters(parser, DURATION));
        return duration != null ? duration : unsetOrRefused(parser, DURATION);
    }

    static @Nullable ResourceId id(JsonParser parser) throws IOException {
        String text = string(parser, "a resource id");
        try {
            return text.isEmpty() ? null : ResourceId.parse(text);
        } catch (IllegalArgumentException e) {
            throw new Refusal(Refusal.expected("a resource id", parser).getMessage() + ". " + e.getMessage());
        }
    }

    static @Nullable OpenEnum enumValue(JsonParser parser, ValueType type) throws IOException {
        OpenEnum constant = parser.hasToken(JsonToken.VALUE_STRING)
                ? type.constantSpelt(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength())
                : null;
        if (constant != null) {
            return constant;
        }
        if (!parser.hasToken(JsonToken.VALUE_STRING) || Refusal.isTemplateExpression(parser.getText())) {
            throw Refusal.expected("a name such as " + type.constants().get(0), parser);
        }
        String text = parser.getText();
        if (text.isBlank()) {
            return null;
        }
        OpenEnum value = type.enumValue(text.strip());
        return value.isKnown() ? value : type.enumValue(text);
    }

    private static String string(JsonParser parser, String expected) throws IOException {
        Refusal.require(parser, JsonToken.VALUE_STRING, expected);
        return parser.getText();
    }

    private static TimeCursor characters(JsonParser parser, String expected) throws IOException {
        Refusal.require(parser, JsonToken.VALUE_STRING, expected);
        return new TimeCursor(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // It only ever gives null.
    private static <T> @Nullable T unsetOrRefused(JsonParser parser, String expected) throws IOException {
        if (parser.getTextLength() > 0) {
            throw Refusal.expected(expected, parser);
        }
        return null;
    }

    private static void requireShortNumber(int length) {
        if (length > Limits.NUMBER_LENGTH) {
            throw new Refusal(Limits.NUMBER_TOO_LONG);
        }
    }
}
