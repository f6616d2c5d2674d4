package dev.armature.core.internal.path;

import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.path.FieldPath.Step;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what stands at a path in a model. */
public final class PathLookup {
    private PathLookup() {}

    public static <T> Optional<T> get(Model model, String text, Class<T> type) {
        FieldPath path = FieldPath.parse(Schema.of(model), text);
        List<FieldPath> steps = path.steps();
        List<Object> found = List.of(model);
        for (FieldPath step : steps) {
            found = found.stream().<Object>flatMap(node -> follow(node, step)).toList();
        }
        if (steps.stream().anyMatch(step -> step.step() == Step.EVERY_ITEM)) {
            return Optional.of(narrowed(type, List.class, path).cast(found));
        }
        Optional<Object> value = found.stream().findFirst();
        if (path.type().kind() == ValueType.Kind.ANY) {
            return value.map(free -> narrowed(type, free.getClass(), path).cast(free));
        }
        return value.map(narrowed(type, path.type().javaType(), path)::cast);
    }

    /** The class that was asked for, if it can hold what the path has. */
    private static <T> Class<T> narrowed(Class<T> asked, Class<?> held, FieldPath path) {
        if (!boxed(asked).isAssignableFrom(boxed(held))) {
            throw new IllegalArgumentException("Cannot get \"" + path + "\": " + Wording.mismatch(asked, held));
        }
        return boxed(asked);
    }

    /** Kotlin's {@code Int::class.java} is {@code int.class}. */
    @SuppressWarnings("unchecked") // int.class is a Class<Integer>.
    private static <T> Class<T> boxed(Class<T> type) {
        return (Class<T>) MethodType.methodType(type).wrap().returnType();
    }

    private static Stream<?> follow(Object node, FieldPath step) {
        return switch (step.step()) {
            case FIELD -> Stream.ofNullable(field(node, Objects.requireNonNull(step.property())));
            case UNKNOWN -> Stream.of(((Model) node).additionalProperties());
            case KEY -> Stream.ofNullable(node instanceof Map<?, ?> entries ? entries.get(step.name()) : null);
            default ->
                node instanceof List<?> items
                        ? positions(items, step).mapToObj(items::get).filter(Objects::nonNull)
                        : Stream.empty();
        };
    }

    /** The items that a step into a list means. */
    static IntStream positions(List<?> items, FieldPath step) {
        IntStream all = IntStream.range(0, items.size());
        return switch (step.step()) {
            case INDEX -> IntStream.of(step.index()).filter(i -> i < items.size());
            case NAMED_ITEM -> all.filter(i -> nameOf(step.type(), items.get(i)).equalsIgnoreCase(step.name()));
            default -> all;
        };
    }

    /** What people call an item of a list. */
    public static String nameOf(ValueType type, Object item) {
        if (type.kind() != ValueType.Kind.MODEL) {
            return item.toString();
        }
        return ItemName.of(type.schema(), item).map(ItemName::text).orElse("");
    }

    private static @Nullable Object field(Object node, Property field) {
        if (node instanceof Resource resource && field.name().equals("type")) {
            return resource.type();
        }
        if (node instanceof Resource resource
                && field.name().equals("name")
                && resource.findId().isPresent()) {
            return resource.name();
        }
        return node instanceof Model model ? field.valueIn(model) : null;
    }
}
