package dev.armature.core;

import dev.armature.core.internal.Addresses;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.StatedValues;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.marks.ArgsMarks.CopyOf;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a resource, or a part of one, into its arguments, by taking each argument from the output of the same name. */
final class ArgsConversion {
    private final List<String> missing = new ArrayList<>();

    private ArgsConversion() {}

    static <A extends ResourceArgs<?>> A ofResource(Resource resource, Class<A> type) {
        Schema<A> schema = Schema.of(type);
        @Nullable Object[] values = schema.newValues();
        Addresses.fill(values, schema, resource.id());
        // What is unknown at the top, such as Resource Graph's columns, would be refused in a request.
        Object wrapped = resource.additionalProperties().get(Schema.WRAPPER);
        JsonObject unknown = JsonObject.of(wrapped == null ? Map.of() : Map.of(Schema.WRAPPER, wrapped));

        return new ArgsConversion().complete(resource, resource.name(), schema, values, unknown);
    }

    static <A extends InputArgs> A ofPart(OutputType part, Class<A> type) {
        Schema<A> schema = Schema.of(type);
        String name = "this " + Schema.of(part).name();
        return new ArgsConversion().complete(part, name, schema, schema.newValues(), part.additionalProperties());
    }

    private <A extends Model> A complete(
            Model output, String name, Schema<A> schema, @Nullable Object[] values, JsonObject unknown) {
        A args = model(output, schema, values, unknown, "");
        if (args == null) {
            throw new IllegalStateException(
                    "Cannot make " + schema.name() + " from " + name + ", which lacks " + String.join(", ", missing));
        }
        return args;
    }

    /** Null once anything required is found to be missing. */
    private <A extends Model> @Nullable A model(
            Model output, Schema<A> schema, @Nullable Object[] values, JsonObject unknown, String prefix) {
        for (Property property : schema.properties()) {
            if (property.place() == Property.Place.ADDRESS) {
                continue;
            }
            Object value = valueOf(output, property.name());
            CopyOf copy = property.mark(CopyOf.class);
            if (value != null && (copy == null || !StatedValues.isSet(output, copy.value()))) {
                values[property.slot()] = convert(property.type(), value, prefix + property.name());
            } else if (StatedValues.impliesSecret(output, property)) {
                values[property.slot()] = Secret.unknown();
            } else if (property.mustBeGiven()) {
                missing.add(prefix + property.name());
            }
        }
        return missing.isEmpty() ? schema.create(values, unknown) : null;
    }

    private @Nullable Object convert(ValueType type, Object value, String path) {
        if (value instanceof Model output) {
            Schema<?> schema = type.schema();
            return model(output, schema, schema.newValues(), output.additionalProperties(), path + ".");
        }
        if (type.kind() != ValueType.Kind.LIST) {
            return value;
        }
        if (value instanceof Map<?, ?> byId) {
            return List.copyOf(byId.keySet());
        }
        List<@Nullable Object> items = new ArrayList<>();
        for (Object item : (List<?>) value) {
            items.add(convert(type.element(), item, path + "[" + items.size() + "]"));
        }
        return missing.isEmpty() ? List.copyOf(items) : null;
    }

    private static @Nullable Object valueOf(Model output, String name) {
        Property property = Schema.of(output).find(name);
        return property == null ? null : property.valueIn(output);
    }
}
