package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions on arrays and objects. Some take a string as its characters. */
final class CollectionFunctions {
    private static final Comparator<String> KEY_ORDER = Comparator.comparing(key -> key.toUpperCase(Locale.ROOT));

    private CollectionFunctions() {}

    /** Null for any other function. */
    static @Nullable Object call(FunctionCall call) {
        return switch (call.name) {
            case "createarray" -> each(call.count(), call::argument);
            case "createobject" -> {
                Map<String, Element> members = new LinkedHashMap<>();
                for (int i = 0; i < call.count(); i += 2) {
                    members.put(call.text(i), call.argument(i + 1));
                }
                yield members;
            }
            case "array" -> call.shallow(0).isList() ? call.argument(0) : List.of(call.argument(0));
            case "range" -> {
                int count = Budget.range(call.whole(1));
                call.making(count);
                yield each(count, i -> Element.of(Math.addExact(call.whole(0), i)));
            }
            case "length" -> length(call.shallow(0));
            case "empty" -> length(call.shallow(0)) == 0;
            case "coalesce" ->
                IntStream.range(0, call.count())
                        .mapToObj(call::argument)
                        .filter(value -> !value.isNull())
                        .findFirst()
                        .orElse(Element.NULL);
            case "tryget" -> tryGet(call, call.argument(0), 1);
            case "indexfromend" -> fromEnd(call).orElseThrow(IndexOutOfBoundsException::new);
            case "tryindexfromend" -> tryGet(call, fromEnd(call).orElse(Element.NULL), 2);
            case "take" -> slice(call.shallow(0), 0, call.whole(1));
            case "skip" -> slice(call.shallow(0), call.whole(1), Long.MAX_VALUE);
            case "first" -> item(call.shallow(0), 0);
            case "last" -> item(call.shallow(0), length(call.argument(0)) - 1);
            case "concat" -> call.shallow(0).isList() ? flattened(each(call.count(), call::shallow)) : null;
            case "flatten" -> flattened(call.shallow(0).items());
            case "contains" -> contains(call);
            case "union" -> union(call);
            case "shallowmerge" -> merged(call.shallow(0).items(), false);
            case "intersection" -> intersection(call.all());
            case "objectkeys" ->
                sorted(call).map(member -> Element.of(member.getKey())).toList();
            case "items" ->
                sorted(call)
                        .map(member -> Element.of(
                                new TreeMap<>(Map.of("key", Element.of(member.getKey()), "value", member.getValue()))))
                        .toList();
            case "map", "filter", "reduce", "sort", "toobject", "groupby" ->
                withLambda(call, call.shallow(0).items());
            case "mapvalues" -> {
                Map<String, Element> members = call.shallow(0).members();
                members.replaceAll((key, value) -> call.lambda(1, value));
                yield members;
            }
            default -> null;
        };
    }

    private static Object withLambda(FunctionCall call, List<Element> items) {
        IntStream indexes = IntStream.range(0, items.size());
        // Keys that differ only in case are one, as it was first spelt.
        Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Function<Element, String> key = item -> spellings.computeIfAbsent(
                call.requireFullyKnown(call.lambda(1, item)).text(), first -> first);
        Map<String, Element> members = new LinkedHashMap<>();
        return switch (call.name) {
            case "map" -> indexes.mapToObj(i -> call.lambda(1, items.get(i), i)).toList();
            case "filter" ->
                indexes.filter(i -> holds(call, items.get(i), i))
                        .mapToObj(items::get)
                        .toList();
            case "sort" ->
                items.stream().sorted((one, other) -> order(call, one, other)).toList();
            case "reduce" -> {
                Element result = call.argument(1);
                for (int i = 0; i < items.size(); i++) {
                    result = call.lambda(2, result, items.get(i), i);
                }
                yield result;
            }
            case "toobject" -> {
                items.forEach(item -> members.put(key.apply(item), call.count() > 2 ? call.lambda(2, item) : item));
                if (members.size() < items.size()) {
                    throw call.unusualForm();
                }
                yield members;
            }
            default -> {
                items.stream()
                        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                        .forEach((name, group) -> members.put(name, Element.of(group)));
                yield members;
            }
        };
    }

    /** The lambda of {@code sort} says whether its first argument comes before its second. */
    private static int order(FunctionCall call, Element one, Element other) {
        return Boolean.compare(holds(call, other, one), holds(call, one, other));
    }

    /** Whether the lambda that is the call's second argument is true of these values. */
    private static boolean holds(FunctionCall call, Object... arguments) {
        return FunctionCall.requireKnown(call.lambda(1, arguments)).flag();
    }

    private static List<Element> each(int count, IntFunction<Element> item) {
        return IntStream.range(0, count).mapToObj(item).toList();
    }

    private static int length(Element value) {
        if (value.isText() || value.isNull()) {
            return value.typed().length();
        }
        return value.isObject() ? value.members().size() : value.items().size();
    }

    private static Element slice(Element value, long from, long to) {
        int start = (int) Math.max(0, Math.min(from, length(value)));
        int end = (int) Math.max(start, Math.min(to, length(value)));
        return Element.of(
                value.isText()
                        ? value.text().substring(start, end)
                        : value.items().subList(start, end));
    }

    private static Element item(Element value, int index) {
        Element slice = slice(value, index, index + 1L);
        return slice.isText() ? slice : slice.items().stream().findFirst().orElse(Element.NULL);
    }

    private static Optional<Element> fromEnd(FunctionCall call) {
        List<Element> items = call.shallow(0).or(Element.of(List.of())).items();
        long back = call.whole(1);
        return back >= 1 && back <= items.size() ? Optional.of(items.get(items.size() - (int) back)) : Optional.empty();
    }

    /** Follows the keys that are the call's arguments from this one on. */
    private static Element tryGet(FunctionCall call, Element start, int firstKey) {
        Element value = start;
        for (int i = firstKey; i < call.count() && value != null; i++) {
            value = Evaluation.member(value, call.argument(i));
        }
        return value == null ? Element.NULL : value;
    }

    private static List<Element> flattened(List<Element> lists) {
        return lists.stream()
                .flatMap(list -> FunctionCall.requireKnown(list).items().stream())
                .toList();
    }

    private static boolean contains(FunctionCall call) {
        if (call.shallow(0).isObject()) {
            return call.argument(0).has(call.known(1).typed());
        }
        return call.known(0).isText()
                ? call.text(0).contains(call.known(1).typed())
                : call.known(0).items().contains(call.known(1));
    }

    private static Object union(FunctionCall call) {
        return call.shallow(0).isList()
                ? flattened(call.all()).stream().distinct().toList()
                : merged(each(call.count(), call::shallow), true);
    }

    /** Keys match in any case. A shallow merge keeps the first spelling; a deep one the last, and null changes nothing. */
    private static Element merged(List<Element> objects, boolean deep) {
        Map<String, Element> members = new LinkedHashMap<>();
        Map<String, String> keys = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Element object : objects) {
            FunctionCall.requireKnown(object).or(Element.EMPTY).members().forEach((key, value) -> {
                if (deep) {
                    String earlierKey = Objects.requireNonNullElse(keys.put(key, key), key);
                    Element earlier = earlierKey.equals(key) ? members.get(key) : members.remove(earlierKey);
                    members.put(key, earlier != null ? laidOver(earlier, value) : value);
                } else {
                    members.put(keys.computeIfAbsent(key, first -> first), value);
                }
            });
        }
        return Element.of(members).securedIf(objects.stream().anyMatch(Element::isSecure));
    }

    /** One member of a deep merge. An object laid over an unresolved value is unresolved, as it may add to it. */
    private static Element laidOver(Element earlier, Element later) {
        if (later.isObject() && earlier.isObject()) {
            return merged(List.of(earlier, later), true);
        }
        if (later.isObject() && !earlier.isKnown()) {
            return earlier.withoutKnownPart();
        }
        return later.isNull() ? earlier : later.withoutKnownPart();
    }

    private static Object intersection(List<Element> all) {
        if (all.get(0).isList()) {
            Set<Element> items = new LinkedHashSet<>(all.get(0).items());
            all.forEach(other -> items.retainAll(new HashSet<>(other.items())));
            return List.copyOf(items);
        }
        Map<String, Element> members = all.get(0).members();
        all.forEach(other -> members.entrySet().retainAll(other.members().entrySet()));
        return members;
    }

    private static Stream<Map.Entry<String, Element>> sorted(FunctionCall call) {
        return call.shallow(0).members().entrySet().stream().sorted(Map.Entry.comparingByKey(KEY_ORDER));
    }
}
