package dev.armature.client.internal.compare;

import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.StatedValues;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import dev.armature.core.internal.path.FieldPath;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the marks on a field of the arguments say about its values, be they the arguments' or the resource's. */
public final class FieldValues {
    private FieldValues() {}

    /** A field's value in the arguments, or its namesake's in an output, where a set of ids is a map. */
    static @Nullable Object in(@Nullable Model model, Property field) {
        Property own = model == null ? null : Schema.of(model).find(field.name());
        Object value = model == null || own == null ? null : own.statedValueIn(model);
        return field.type().kind() == Kind.LIST && value instanceof Map<?, ?> byId ? List.copyOf(byId.keySet()) : value;
    }

    /** Whether a secret can stand at this path, above it or beneath it. */
    static boolean canBeSecret(FieldPath path) {
        return path.steps().stream()
                        .anyMatch(step ->
                                step.property() != null && step.property().isSecret())
                || holdsSecret(path.type());
    }

    private static boolean holdsSecret(ValueType type) {
        return switch (type.kind()) {
            case LIST -> holdsSecret(type.element());
            case MODEL ->
                type.schema().properties().stream().anyMatch(field -> field.isSecret() || holdsSecret(field.type()));
            default -> false;
        };
    }

    /** Whether to leave this field unset is to let the service choose, which it does in ways that no document lists. */
    static boolean isOpenToService(Property field) {
        return switch (field.type().kind()) {
            case ENUM, INTEGER, FLAG, DURATION -> field.isOptional() && field.mark(Default.class) == null;
            default -> false;
        };
    }

    static @Nullable Object defaultOf(Property field) {
        Default mark = field.mark(Default.class);
        return mark == null ? null : parse(field.type(), mark.value());
    }

    private static Object parse(ValueType type, String text) {
        return switch (type.kind()) {
            case INTEGER -> Integer.valueOf(text);
            case FLAG -> Boolean.valueOf(text);
            case DURATION -> Duration.parse(text);
            case ENUM -> type.enumValue(text);
            case LIST ->
                Arrays.stream(text.split(",", -1))
                        .map(item -> parse(type.element(), item))
                        .toList();
            default -> text;
        };
    }

    /** What a value means to the service: two that mean the same give equal results. */
    static @Nullable Object meaning(Property field, @Nullable Object value) {
        Object stated = StatedValues.stated(value);
        Object effective = stated != null ? stated : defaultOf(field);
        if (effective instanceof List<?> items) {
            return items.stream().map(item -> spelling(field, item)).collect(Collectors.toSet());
        }
        return effective instanceof String || effective instanceof OpenEnum ? spelling(field, effective) : effective;
    }

    /** The one spelling of all those that the service takes for the same. */
    static String spelling(Property field, Object value) {
        String text = value.toString();
        if (value instanceof OpenEnum || field.place() == Property.Place.ADDRESS) {
            return text.replace(", ", ",").toLowerCase(Locale.ROOT);
        }
        SameDespite mark = field.mark(SameDespite.class);
        if (mark != null) {
            for (SameDespite.Difference difference : mark.value()) {
                text = switch (difference) {
                    case CASE -> text.toLowerCase(Locale.ROOT);
                    case SPACES -> text.replace(" ", "");
                    case OUTER_WHITESPACE -> text.strip();
                };
            }
        }
        return text;
    }

    /** The block that spells out what its absence means, such as an identity of type {@code None}, if there is one. */
    static @Nullable Model standInForAbsent(Schema<?> schema) {
        List<Property> required =
                schema.properties().stream().filter(Property::mustBeGiven).toList();
        if (required.isEmpty() || required.stream().anyMatch(field -> defaultOf(field) == null)) {
            return null;
        }
        @Nullable Object[] values = schema.newValues();
        required.forEach(field -> values[field.slot()] = defaultOf(field));
        return schema.create(values, JsonObject.of(Map.of()));
    }

    /** A block with its defaults spelt out, so that a PATCH with it leaves nothing of the old one. */
    public static Model withDefaults(Model block) {
        Schema<?> schema = Schema.of(block);
        @Nullable Object[] values = schema.newValues();
        for (Property field : schema.properties()) {
            Object value = field.valueIn(block);
            values[field.slot()] =
                    value instanceof Model inner ? withDefaults(inner) : value != null ? value : defaultOf(field);
        }
        return schema.create(values, block.additionalProperties());
    }
}
