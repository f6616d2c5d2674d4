package dev.armature.files.internal.template;

import dev.armature.core.internal.json.JsonText;
import dev.armature.files.internal.tree.Element;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.Collectors;

/** A value as ARM writes it into a string. */
final class ValueText {
    /** A double holds this many exactly. */
    private static final int MOST_DIGITS = 15;

    private ValueText() {}

    /** As {@code string()} and {@code concat()} write it. */
    static String of(Element value, FunctionCall call) {
        if (value.value() instanceof Boolean flag) {
            return flag ? "True" : "False";
        } else if (value.value() instanceof BigDecimal) {
            return decimal(value, call);
        }
        return value.isList() || value.isObject() ? json(value, call) : value.typed();
    }

    /** As {@code format()} writes it, and so Bicep's interpolation. */
    static String formatted(Element value, FunctionCall call) {
        return value.isList() || value.isObject() ? json(value, call).replace('"', '\'') : of(value, call);
    }

    private static String json(Element value, FunctionCall call) {
        if (value.isList()) {
            return value.items().stream().map(item -> json(item, call)).collect(Collectors.joining(",", "[", "]"));
        } else if (value.isObject()) {
            return value.members().entrySet().stream()
                    .map(member -> JsonText.of(member.getKey()) + ":" + json(member.getValue(), call))
                    .collect(Collectors.joining(",", "{", "}"));
        } else if (value.value() instanceof BigDecimal) {
            String text = decimal(value, call);
            return text.matches("-?\\d+") ? text + ".0" : text;
        }
        return value.json();
    }

    /** The fewest digits, and an exponent below 0.0001. */
    private static String decimal(Element value, FunctionCall call) {
        BigDecimal number = new BigDecimal(value.typed()).stripTrailingZeros();
        long exponent = (long) number.precision() - number.scale() - 1;
        boolean negativeZero = number.signum() == 0 && value.typed().startsWith("-");
        if (number.precision() > MOST_DIGITS || Math.abs(exponent) >= MOST_DIGITS || negativeZero) {
            throw call.unusualForm();
        }
        return exponent >= -4
                ? number.toPlainString()
                : String.format(
                        Locale.ROOT,
                        "%sE-%02d",
                        number.movePointRight((int) -exponent).toPlainString(),
                        -exponent);
    }
}
