package dev.armature.files.internal.template;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.JsonElements;
import java.math.BigDecimal;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.text.Collator;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions on strings, numbers and booleans. Each gives null for a form that is not evaluated. */
final class ScalarFunctions {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{|}}|\\{(\\d{1,9})(?::[Dd](\\d{1,2}))?}|[{}]");

    private ScalarFunctions() {}

    static @Nullable Object call(FunctionCall call) {
        return switch (call.name) {
            case "true", "false" -> Boolean.valueOf(call.name);
            case "null" -> Element.NULL;
            case "not" -> !call.known(0).flag();
            case "and" -> logic(call, false);
            case "or" -> logic(call, true);
            case "equals" -> call.known(0).equals(call.known(1));
            case "less", "lessorequals", "greater", "greaterorequals" -> compare(call);
            case "add" -> Math.addExact(call.whole(0), call.whole(1));
            case "sub" -> Math.subtractExact(call.whole(0), call.whole(1));
            case "mul" -> Math.multiplyExact(call.whole(0), call.whole(1));
            case "div" -> call.whole(0) / call.whole(1);
            case "mod" -> call.whole(0) % call.whole(1);
            case "min" -> numbers(call).min().orElseThrow(IllegalArgumentException::new);
            case "max" -> numbers(call).max().orElseThrow(IllegalArgumentException::new);
            case "int" -> Long.valueOf(call.known(0).typed().strip());
            case "float" -> new BigDecimal(call.known(0).typed().strip());
            case "bool" -> bool(call.known(0));
            case "json" -> JsonElements.parse(call.text(0));
            default -> text(call);
        };
    }

    private static @Nullable Object text(FunctionCall call) {
        return switch (call.name) {
            case "string" -> string(call.known(0));
            case "concat" -> joined(call.all(), "");
            case "join" -> joined(call.known(0).items(), call.text(1));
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
            case "replace" -> joined(split(call.text(0), List.of(call.known(1))), call.text(2));
            case "split" ->
                split(call.text(0), call.known(1).isList() ? call.known(1).items() : List.of(call.known(1)));
            case "padleft" ->
                padded(
                        string(call.known(0)),
                        call.whole(1),
                        call.count() > 2 ? call.text(2).charAt(0) : ' ');
            case "base64" -> Base64.getEncoder().encodeToString(call.text(0).getBytes(UTF_8));
            case "base64tostring" -> new String(Base64.getDecoder().decode(call.text(0)), UTF_8);
            case "base64tojson" ->
                JsonElements.parse(new String(Base64.getDecoder().decode(call.text(0)), UTF_8));
            case "uricomponent" ->
                URLEncoder.encode(call.text(0), UTF_8)
                        .replace("+", "%20")
                        .replace("*", "%2A")
                        .replace("%7E", "~");
            case "uricomponenttostring" -> URLDecoder.decode(call.text(0), UTF_8);
            case "uri" -> uri(call.text(0), call.text(1));
            case "cidrsubnet" -> subnet(call.text(0), call.whole(1), call.whole(2));
            case "uniquestring" -> NameHashes.uniqueString(joined(call.all(), "-"));
            case "guid" -> NameHashes.guid(joined(call.all(), "-"));
            default -> null;
        };
    }

    /** The arguments, or the items of the only one. */
    private static LongStream numbers(FunctionCall call) {
        List<Element> numbers = call.known(0).isList() ? call.known(0).items() : call.all();
        return numbers.stream().mapToLong(Element::whole);
    }

    /** One argument that decides is enough, whatever the others turn out to be. */
    private static Object logic(FunctionCall call, boolean deciding) {
        Element result = Element.of(!deciding);
        for (int i = 0; i < call.count(); i++) {
            if (!call.argument(i).isKnown()) {
                result = call.argument(i);
            } else if (call.argument(i).flag() == deciding) {
                return deciding;
            }
        }
        return result;
    }

    /** Java and .NET agree on the order of letters and digits, but not of other characters. */
    private static @Nullable Object compare(FunctionCall call) {
        if (call.known(0).isText() && !(call.text(0) + call.text(1)).matches("[A-Za-z0-9]*")) {
            return null;
        }
        int order = call.known(0).isText()
                ? Collator.getInstance(Locale.ROOT).compare(call.text(0), call.text(1))
                : Long.compare(call.whole(0), call.whole(1));
        return order == 0 ? call.name.endsWith("equals") : (order < 0) == call.name.startsWith("less");
    }

    private static boolean bool(Element value) {
        return value.typed().matches("(?i)true|false") ? Boolean.parseBoolean(value.typed()) : value.whole() != 0;
    }

    private static String string(Element value) {
        if (value.value() instanceof Boolean flag) {
            return flag ? "True" : "False";
        }
        return value.isList() || value.isObject() ? value.json() : value.typed();
    }

    private static String joined(List<Element> parts, String between) {
        Element.requireFits((long) parts.size() * between.length(), 0);
        return parts.stream().map(ScalarFunctions::string).collect(Collectors.joining(between));
    }

    private static @Nullable Object format(FunctionCall call) {
        StringBuilder text = new StringBuilder();
        Matcher place = PLACEHOLDER.matcher(call.text(0));
        while (place.find()) {
            if (place.group().length() == 1) {
                return null;
            }
            place.appendReplacement(text, "");
            if (place.group(1) == null) {
                text.append(place.group().charAt(0));
                continue;
            }
            Element value = call.known(Integer.parseInt(place.group(1)) + 1);
            if (place.group(2) != null && value.value() instanceof Long whole) {
                text.append(withDigits(whole, Long.parseLong(place.group(2))));
            } else {
                text.append(string(value));
            }
        }
        return place.appendTail(text).toString();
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

    private static List<Element> split(String text, List<Element> delimiters) {
        String any = delimiters.stream()
                .map(Element::text)
                .filter(delimiter -> !delimiter.isEmpty())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        return Stream.of(any.isEmpty() ? new String[] {text} : text.split(any, -1))
                .map(Element::of)
                .toList();
    }

    private static @Nullable Object uri(String base, String relative) {
        try {
            return new URI(base).resolve(new URI(relative)).toString();
        } catch (URISyntaxException e) {
            return null;
        }
    }

    /** For IPv4 only. */
    private static @Nullable Object subnet(String network, long bits, long index) {
        if (!network.matches("(\\d{1,3}\\.){3}\\d{1,3}/\\d{1,2}")) {
            return null;
        }
        long[] parts =
                Stream.of(network.split("[./]")).mapToLong(Long::parseLong).toArray();
        Objects.checkFromToIndex(parts[4], bits, 32);
        Objects.checkIndex(index, 1L << (bits - parts[4]));
        long address = ((parts[0] << 24) | (parts[1] << 16) | (parts[2] << 8) | parts[3]) & (-1L << (32 - parts[4]));
        address += index << (32 - bits);
        return (address >> 24) + "." + ((address >> 16) & 255) + "." + ((address >> 8) & 255) + "." + (address & 255)
                + "/" + bits;
    }
}
