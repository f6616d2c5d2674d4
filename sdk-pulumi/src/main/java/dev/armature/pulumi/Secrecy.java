package dev.armature.pulumi;

import dev.armature.core.Model;
import dev.armature.core.Secret;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells what Pulumi should keep secret: all that {@link Model#toRedactedJson()} masks. */
final class Secrecy {
    private Secrecy() {}

    static boolean isSensitive(Property field) {
        return field.type().kind() == ValueType.Kind.SECRET || field.mark(Sensitive.class) != null;
    }

    static boolean hasSignature(String text) {
        return !Redaction.withoutCredentials(text).equals(text);
    }

    /** Whether a field, or one beneath it, is meant for secrets. */
    static boolean canHold(Property field) {
        ValueType type =
                field.type().kind() == ValueType.Kind.LIST ? field.type().element() : field.type();
        return isSensitive(field)
                || (type.kind() == ValueType.Kind.MODEL
                        && type.schema().properties().stream().anyMatch(Secrecy::canHold));
    }

    static boolean holds(Model model, Property field) {
        Object value = field.valueIn(model);
        return field.mark(Sensitive.class) != null ? value != null : holds(value);
    }

    static boolean holds(@Nullable Object value) {
        if (value instanceof Model model) {
            return Schema.of(model).properties().stream().anyMatch(field -> holds(model, field))
                    || holds(model.additionalProperties());
        } else if (value instanceof Map<?, ?> entries) {
            return holds(entries.values());
        } else if (value instanceof Collection<?> items) {
            return items.stream().anyMatch(Secrecy::holds);
        }
        return value instanceof Secret || (value instanceof String text && hasSignature(text));
    }
}
