package dev.armature.core;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import java.lang.reflect.Method;

/** Gives a model's values to a new builder, through its setters. */
final class BuilderCopy {
    private BuilderCopy() {}

    static void fill(Object builder, Model model) {
        for (Property property : Schema.of(model).properties()) {
            Object value = property.statedValueIn(model);
            if (value != null) {
                set(builder, property.name(), parameterType(property), value);
            }
        }
        set(builder, "additionalProperties", JsonObject.class, model.additionalProperties());
    }

    private static Class<?> parameterType(Property property) {
        if (property.isOptional()) {
            return property.type().javaType();
        }
        return switch (property.type().kind()) {
            case INTEGER -> int.class;
            case FLAG -> boolean.class;
            case LIST -> Iterable.class;
            default -> property.type().javaType();
        };
    }

    private static void set(Object builder, String name, Class<?> type, Object value) {
        try {
            Method setter = builder.getClass().getMethod(name, type);
            setter.setAccessible(true);
            setter.invoke(builder, value);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot copy " + name + " into " + builder.getClass(), e);
        }
    }
}
