package dev.armature.core.internal;

import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.ResourceId;
import dev.armature.core.Secret;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The type of a field, or of a collection's elements. What lies beneath it is described only when it is first met. Those
 * caches may race, since each holds an immutable value that any thread works out the same.
 */
public final class ValueType {
    public enum Kind {
        TEXT,
        INTEGER,
        FLAG,
        TIME,
        DURATION,
        SECRET,
        ID,
        ENUM,
        MODEL,
        LIST,
        /** String keys, and values of the element type. */
        MAP,
        /** A {@link JsonObject}. */
        OBJECT,
        /** Any JSON value. */
        ANY
    }

    private final Kind kind;
    private final Class<?> javaType;
    private final @Nullable Field field;
    private @Nullable ValueType element;
    private @Nullable Schema<?> schema;
    private @Nullable List<?> constants;

    ValueType(Class<?> javaType, @Nullable Field field) {
        this.kind = kindOf(javaType);
        this.javaType = javaType;
        this.field = field;
    }

    public static ValueType of(Class<?> javaType) {
        return new ValueType(javaType, null);
    }

    private static Kind kindOf(Class<?> type) {
        if (type == String.class) return Kind.TEXT;
        if (type == Integer.class || type == int.class) return Kind.INTEGER;
        if (type == Boolean.class) return Kind.FLAG;
        if (type == List.class) return Kind.LIST;
        if (type == Map.class) return Kind.MAP;
        if (Model.class.isAssignableFrom(type)) return Kind.MODEL;
        if (OpenEnum.class.isAssignableFrom(type)) return Kind.ENUM;
        if (type == Instant.class) return Kind.TIME;
        if (type == Duration.class) return Kind.DURATION;
        if (type == ResourceId.class) return Kind.ID;
        if (type == JsonObject.class) return Kind.OBJECT;
        if (type == Secret.class) return Kind.SECRET;
        if (type == Object.class) return Kind.ANY;
        throw new IllegalArgumentException("A model cannot have a field of " + type);
    }

    public Kind kind() {
        return kind;
    }

    public Class<?> javaType() {
        return javaType;
    }

    /** The type of a list's items, or of a map's values. */
    public ValueType element() {
        ValueType known = element;
        if (known == null) {
            Type[] arguments =
                    ((ParameterizedType) Objects.requireNonNull(field).getGenericType()).getActualTypeArguments();
            known = of((Class<?>) arguments[arguments.length - 1]);
            element = known;
        }
        return known;
    }

    /** The description of a model. */
    public Schema<?> schema() {
        Schema<?> known = schema;
        if (known == null) {
            known = Schema.of(javaType.asSubclass(Model.class));
            schema = known;
        }
        return known;
    }

    /** The constants of an enum. */
    @SuppressWarnings("unchecked") // Every enum's values() is a list of its own class.
    public List<OpenEnum> constants() {
        List<?> known = constants;
        if (known == null) {
            try {
                known = (List<?>) javaType.getMethod("values").invoke(null);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(javaType + " has no values()", e);
            }
            constants = known;
        }
        return (List<OpenEnum>) known;
    }

    /** The constant that is spelt just so, as nearly every value is. No string need be made to find it. */
    public @Nullable OpenEnum constantSpelt(char[] text, int start, int length) {
        for (OpenEnum constant : constants()) {
            if (spells(text, start, length, constant.wireValue())) {
                return constant;
            }
        }
        return null;
    }

    private static boolean spells(char[] text, int start, int length, String word) {
        if (length != word.length()) {
            return false;
        }
        int same = 0;
        while (same < length && text[start + same] == word.charAt(same)) {
            same++;
        }
        return same == length;
    }

    /** What an enum's {@code of} gives for a text that is not empty. */
    public OpenEnum enumValue(String text) {
        OpenEnum constant = constantSpelt(text.toCharArray(), 0, text.length());
        if (constant != null) {
            return constant;
        }
        try {
            return (OpenEnum) javaType.getMethod("of", String.class).invoke(null, text);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(javaType + " has no of(String)", e);
        }
    }
}
