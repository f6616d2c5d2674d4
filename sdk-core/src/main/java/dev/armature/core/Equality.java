package dev.armature.core;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Equality of models and of free-form JSON, in which a number's value counts and its Java class does not. */
final class Equality {
    private Equality() {}

    static boolean sameFields(Model a, Model b) {
        for (Property property : Schema.of(a).properties()) {
            if (!same(property.valueIn(a), property.valueIn(b))) {
                return false;
            }
        }
        return a.additionalProperties().equals(b.additionalProperties());
    }

    static int hashOfFields(Model model) {
        int hash = model.additionalProperties().hashCode();
        for (Property property : Schema.of(model).properties()) {
            hash = 31 * hash + hash(property.valueIn(model));
        }
        return hash;
    }

    static boolean sameEntries(JsonObject a, Map<?, ?> b) {
        if (a.size() != b.size()) {
            return false;
        }
        for (Map.Entry<?, ?> entry : b.entrySet()) {
            if (!a.containsKey(entry.getKey()) || !same(a.get(entry.getKey()), entry.getValue())) {
                return false;
            }
        }
        return true;
    }

    static int hashOfEntries(JsonObject object) {
        int hash = 0;
        for (Map.Entry<String, @Nullable Object> entry : object.entrySet()) {
            hash += entry.getKey().hashCode() ^ hash(entry.getValue());
        }
        return hash;
    }

    private static boolean same(@Nullable Object a, @Nullable Object b) {
        if (a instanceof List<?> left && b instanceof List<?> right) {
            if (left.size() != right.size()) {
                return false;
            }
            Iterator<?> others = right.iterator();
            for (Object item : left) {
                if (!same(item, others.next())) {
                    return false;
                }
            }
            return true;
        }
        if (a instanceof Number && b instanceof Number && !a.equals(b) && Freezer.isJsonNumber(b)) {
            return new BigDecimal(a.toString()).compareTo(new BigDecimal(b.toString())) == 0;
        }
        return Objects.equals(a, b);
    }

    private static int hash(@Nullable Object value) {
        if (value instanceof List<?> items) {
            int hash = 1;
            for (Object item : items) {
                hash = 31 * hash + hash(item);
            }
            return hash;
        }
        if (value instanceof Number && !(value instanceof Integer)) {
            // By way of its text, so that 0.1f is 0.1.
            double number = Double.parseDouble(value.toString());
            return number == (int) number ? (int) number : Double.hashCode(number);
        }
        return Objects.hashCode(value);
    }
}
