package dev.armature.core.internal.path;

import dev.armature.core.Model;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.StatedValues;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What tells a model from the others in its list, in a path and in a plan.
 *
 * @param field the one that is marked {@link ItemKey}
 */
public record ItemName(Property field, @Nullable Object value) {
    /**
     * The name of an item, which is a model of this schema, its twin in a response, or the flat view of either. An item
     * with no key of its own has that of the first block that is set in it.
     */
    public static Optional<ItemName> of(Schema<?> schema, Object item) {
        Property key = keyOf(schema);
        if (key != null) {
            return Optional.of(new ItemName(key, valueIn(item, key)));
        }

        for (Property field : schema.properties()) {
            if (field.type().kind() == ValueType.Kind.MODEL) {
                Object block = StatedValues.stated(valueIn(item, field));
                if (block != null) {
                    return of(field.type().schema(), block);
                }
            }
        }
        return Optional.empty();
    }

    static @Nullable Property keyOf(Schema<?> schema) {
        for (Property field : schema.properties()) {
            if (field.mark(ItemKey.class) != null) {
                return field;
            }
        }
        return null;
    }

    /** As people write it. An unset key goes by its default. */
    public String text() {
        if (value != null) {
            return value.toString();
        }
        Default assumed = field.mark(Default.class);
        return assumed == null ? "" : assumed.value();
    }

    private static @Nullable Object valueIn(Object item, Property field) {
        if (item instanceof Model model) {
            Property own = Schema.of(model).find(field.name());
            return own == null ? null : own.valueIn(model);
        }
        return item instanceof Map<?, ?> flat ? flat.get(field.name()) : null;
    }
}
