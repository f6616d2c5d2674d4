package dev.armature.files.internal.template;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.JsonElements;
import java.math.BigDecimal;
import java.text.Collator;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions on strings, numbers and booleans. */
final class ScalarFunctions {
    private static final Pattern PLACEHOLDER =
            Pattern.compile("\\{\\{|}}|\\{(\\d{1,9})(?::(?:[Dd](\\d{0,2})|(0{1,99})))?}|[{}]");

    private ScalarFunctions() {}

    /** Null for any other function. */
    static @Nullable Object call(FunctionCall call) {
        return switch (call.name) {
            case "true", "false" -> Boolean.valueOf(call.name);
            case "null" -> Element.NULL;
            case "not" -> !call.known(0).flag();
            case "and" -> logic(call, false);
            case "or" -> logic(call, true);
            case "equals" ->
                areNumbers(call.known(0), call.known(1))
                        ? order(call.known(0), call.known(1)) == 0
                        : call.known(0).equals(call.known(1));
            case "less", "lessorequals", "greater", "greaterorequals" -> compare(call);
            case "add" -> Math.addExact(call.whole(0), call.whole(1));
            case "sub" -> Math.subtractExact(call.whole(0), call.whole(1));
            case "mul" -> Math.multiplyExact(call.whole(0), call.whole(1));
            case "div" -> call.whole(0) / call.whole(1);
            case "mod" -> call.whole(0) % call.whole(1);
            case "min", "max" -> extreme(call);
            case "int" -> Long.valueOf(call.known(0).typed().strip());
            case "float" -> decimal(call.known(0).typed().strip());
            case "bool" -> bool(call.known(0));
            case "json" -> json(call, call.text(0));
            default -> text(call);
        };
    }

    private static @Nullable Object text(FunctionCall call) {
        return switch (call.name) {
            case "string" -> ValueText.of(call.known(0), call);
            case "concat" -> joined(call, call.all(), "");
            case "join" -> joined(call, call.known(0).items(), call.text(1));
            case "format" -> format(call);
            case "tolower" -> mapped(call.text(0), Character::toLowerCase);
            case "toupper" -> mapped(call.text(0), Character::toUpperCase);
            case "trim" -> call.text(0).strip();
            case "startswith" -> upperCased(call, 0).startsWith(upperCased(call, 1));
            case "endswith" -> upperCased(call, 0).endsWith(upperCased(call, 1));
            case "indexof" ->
                call.known(0).isList()
                        ? call.known(0).items().indexOf(call.known(1))
                        : upperCased(call, 0).indexOf(upperCased(call, 1));
            case "lastindexof" ->
                call.known(0).isList()
                        ? call.known(0).items().lastIndexOf(call.known(1))
                        : upperCased(call, 0).lastIndexOf(upperCased(call, 1));
            case "substring" -> {
                String rest = call.text(0).substring(Math.toIntExact(call.whole(1)));
                yield call.count() > 2 ? rest.substring(0, Math.toIntExact(call.whole(2))) : rest;
            }
            case "replace" -> replaced(call.text(0), call.text(1), call.text(2));
            case "split" -> split(call);
            case "padleft" ->
                padded(
                        ValueText.of(call.known(0), call),
                        call.whole(1),
                        call.count() > 2 ? call.text(2).charAt(0) : ' ');
            case "base64" -> Base64.getEncoder().encodeToString(call.text(0).getBytes(UTF_8));
            case "base64tostring" -> fromBase64(call.text(0));
            case "base64tojson" -> json(call, fromBase64(call.text(0)));
            case "uniquestring" -> NameHashes.uniqueString(joined(call, call.all(), "-"));
            case "guid" -> NameHashes.guid(joined(call, call.all(), "-"));
            default -> null;
        };
    }

    /** Of the arguments, or of the items of the only one. It is a decimal if any of them is. */
    private static Object extreme(FunctionCall call) {
        List<Element> numbers = call.known(0).isList() ? call.known(0).items() : call.all();
        Comparator<Element> order = ScalarFunctions::order;
        Element found = numbers.stream()
                .max(call.name.equals("max") ? order : order.reversed())
                .orElseThrow(IllegalArgumentException::new);
        boolean anyDecimal = numbers.stream().anyMatch(number -> number.value() instanceof BigDecimal);
        return anyDecimal ? decimal(found.typed()) : (Object) found.whole();
    }

    private static BigDecimal decimal(String text) {
        return BigDecimal.valueOf(Double.parseDouble(text));
    }

    private static boolean areNumbers(Element one, Element other) {
        return one.value() instanceof Number && other.value() instanceof Number;
    }

    private static int order(Element one, Element other) {
        if (one.value() instanceof Number first
                && other.value() instanceof Number second
                && (first instanceof BigDecimal || second instanceof BigDecimal)) {
            return Double.compare(first.doubleValue(), second.doubleValue());
        }
        return Long.compare(one.whole(), other.whole());
    }

    private static Element json(FunctionCall call, String text) {
        Element value = JsonElements.parse(text);
        call.making(value.values());
        return value;
    }

    private static String fromBase64(String text) {
        return new String(Base64.getDecoder().decode(text.replaceAll("[ \t\r\n]", "")), UTF_8);
    }

    /** One argument that decides is enough, whatever the others turn out to be. */
    private static Object logic(FunctionCall call, boolean deciding) {
        Element result = Element.of(!deciding);
        for (int i = 0; i < call.count(); i++) {
            if (!call.argument(i).isKnown()) {
                result = call.argument(i).withoutKnownPart();
                call.doubtTheRest();
            } else if (call.argument(i).flag() == deciding) {
                return deciding;
            }
        }
        return result;
    }

    /** Java and .NET agree on the order of letters, digits and full stops, but not of other characters. */
    private static boolean compare(FunctionCall call) {
        if (call.known(0).isText() && !(call.text(0) + call.text(1)).matches("[A-Za-z0-9.]*")) {
            throw call.unusualForm();
        }
        int order = call.known(0).isText()
                ? Collator.getInstance(Locale.ROOT).compare(call.text(0), call.text(1))
                : order(call.known(0), call.known(1));
        return order == 0 ? call.name.endsWith("equals") : (order < 0) == call.name.startsWith("less");
    }

    private static boolean bool(Element value) {
        return value.typed().matches("(?i)true|false") ? Boolean.parseBoolean(value.typed()) : value.whole() != 0;
    }

    private static String joined(FunctionCall call, List<Element> parts, String between) {
        StringJoiner text = new StringJoiner(between);
        for (Element part : parts) {
            text.add(ValueText.of(part, call));
            Element.requireFits(text.length(), 0);
        }
        return text.toString();
    }

    private static String replaced(String text, String old, String replacement) {
        if (old.isEmpty()) {
            return text;
        }
        long times = ((long) text.length() - text.replace(old, "").length()) / old.length();
        Element.requireFits(text.length() + times * (replacement.length() - old.length()), 0);
        return text.replace(old, replacement);
    }

    private static String format(FunctionCall call) {
        StringBuilder text = new StringBuilder();
        Matcher place = PLACEHOLDER.matcher(call.text(0));
        while (place.find()) {
            if (place.group().length() == 1) {
                throw call.unusualForm();
            }
            place.appendReplacement(text, "");
            String filling = place.group(1) == null ? place.group().substring(1) : filling(call, place);
            Element.requireFits((long) text.length() + filling.length(), 0);
            text.append(filling);
        }
        return place.appendTail(text).toString();
    }

    private static String filling(FunctionCall call, Matcher place) {
        Element value = call.known(Integer.parseInt(place.group(1)) + 1);
        String digits = place.group(2);
        String zeros = place.group(3);
        if ((digits == null && zeros == null) || !(value.value() instanceof Number)) {
            return ValueText.formatted(value, call);
        } else if (value.value() instanceof Long whole) {
            return withDigits(whole, zeros != null ? zeros.length() : Long.parseLong("0" + digits));
        }
        throw call.unusualForm();
    }

    /** As {@code {0:D3}} writes a number: the sign is not one of the digits. */
    private static String withDigits(long number, long digits) {
        return (number < 0 ? "-" : "") + padded(Long.toString(number).replace("-", ""), digits, '0');
    }

    private static String padded(String text, long length, char padding) {
        Element.requireFits(length, 0);
        return String.valueOf(padding).repeat((int) Math.max(0, length - text.length())) + text;
    }

    /** Character by character, so that the length stays. */
    private static String mapped(String text, IntUnaryOperator change) {
        int[] changed = text.codePoints().map(change).toArray();
        return new String(changed, 0, changed.length);
    }

    private static String upperCased(FunctionCall call, int index) {
        return mapped(call.text(index), Character::toUpperCase);
    }

    private static List<Element> split(FunctionCall call) {
        List<Element> delimiters = call.known(1).isList() ? call.known(1).items() : List.of(call.known(1));
        String any = delimiters.stream()
                .map(Element::text)
                .filter(delimiter -> !delimiter.isEmpty())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        String[] parts =
                any.isEmpty() ? new String[] {call.text(0)} : call.text(0).split(any, Element.MOST_VALUES + 1);
        call.making(parts.length);
        return Stream.of(parts).map(Element::of).toList();
    }
}
