package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonTokenId;
import dev.armature.core.OpenEnum;
import dev.armature.core.ResourceId;
import dev.armature.core.Secret;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.marks.WireMarks.Octal;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import dev.armature.core.internal.path.FieldPath;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a caller's map into the tokens of a {@link Transcript}. */
final class MapEncoder {
    /** A decimal digit takes less than four bits. */
    private static final int NUMBER_BITS = 4 * Limits.NUMBER_LENGTH;

    private MapEncoder() {}

    static String encode(Map<?, ?> map, Schema<?> schema) {
        Transcript out = new Transcript(schema.type());
        try {
            value(out, map, FieldPath.root(schema), 1);
            return out.text();
        } catch (IOException | Refusal | IllegalArgumentException e) {
            throw Diagnosis.inMap(schema.name(), e, out.placeOfNextValue());
        }
    }

    private static void value(Transcript out, @Nullable Object value, FieldPath at, int depth) throws IOException {
        if (value instanceof Map<?, ?> map) {
            Map<String, ?> members = PlainValues.members(map, depth);
            members.keySet().forEach(Limits::requireShortKey);
            out.write(JsonTokenId.ID_START_OBJECT, "{");
            for (Map.Entry<String, ?> member : members.entrySet()) {
                out.write(JsonTokenId.ID_FIELD_NAME, member.getKey());
                value(out, member.getValue(), member(at, member.getKey()), depth + 1);
            }
            out.write(JsonTokenId.ID_END_OBJECT, "}");
        } else if (value instanceof Collection<?> collection) {
            Collection<?> items = PlainValues.items(collection, depth);
            out.write(JsonTokenId.ID_START_ARRAY, "[");
            for (Object item : items) {
                value(out, item, at.item(0), depth + 1);
            }
            out.write(JsonTokenId.ID_END_ARRAY, "]");
        } else if (value instanceof Secret secret) {
            requireMasked(at);
            // The reader takes an empty object for an unknown secret, though never in text.
            value(out, secret.isKnown() ? secret.reveal() : Map.of(), at, depth);
        } else if (value == null || value instanceof Boolean) {
            out.write(JsonTokenId.ID_NO_TOKEN, String.valueOf(value));
        } else if (value instanceof Number number) {
            requireSpelling(number, at);
            out.write(JsonTokenId.ID_NO_TOKEN, digits(number));
        } else if (value instanceof CharSequence
                || value instanceof OpenEnum
                || value instanceof ResourceId
                || value instanceof Instant
                || value instanceof Duration) {
            out.write(JsonTokenId.ID_STRING, value.toString());
        } else {
            throw PlainValues.notJson(value);
        }
    }

    /** Where a key leads. The wrapper {@code properties} leads nowhere, since a path leaves it out. */
    static FieldPath member(FieldPath at, String key) {
        if (at.type().kind() != Kind.MODEL) {
            return at.key(key);
        }

        Schema<?> schema = at.type().schema();
        Property field = schema.find(key);
        if (field != null) {
            return at.field(field);
        }
        return schema.isWrapper(key) ? at : at.key(key);
    }

    private static void requireMasked(FieldPath at) {
        boolean isMasked = at.type().kind() == Kind.SECRET
                || at.steps().stream()
                        .map(FieldPath::property)
                        .anyMatch(field -> field != null && field.mark(Sensitive.class) != null);
        if (!isMasked) {
            throw new Refusal(
                    "found a Secret in a plain field, where logs and Azure would show it; if that is meant, give its reveal()");
        }
    }

    /** A number may stand for a text only if it shows how it was written. */
    private static void requireSpelling(Number number, FieldPath at) {
        Property field = at.property();
        boolean lost = number instanceof Double
                || number instanceof Float
                || (field != null && field.mark(Octal.class) != null);
        if (lost && (at.type().kind() == Kind.TEXT || at.type().kind() == Kind.SECRET)) {
            throw new Refusal("expected a string, found a number, as which 1.30 is 1.3 and 0644 is 420; quote it");
        }
    }

    private static String digits(Number number) {
        Number whole = number instanceof BigDecimal decimal ? decimal.unscaledValue() : number;
        if (whole instanceof BigInteger big && big.bitLength() > NUMBER_BITS) {
            throw new Refusal(Limits.NUMBER_TOO_LONG);
        }
        try {
            return new BigDecimal(number.toString()).toString();
        } catch (NumberFormatException e) {
            throw PlainValues.notJson(number);
        }
    }
}
