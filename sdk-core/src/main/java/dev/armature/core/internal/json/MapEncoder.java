package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.armature.core.OpenEnum;
import dev.armature.core.ResourceId;
import dev.armature.core.Secret;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a caller's map as JSON, so that the one reader can read it, with the same tolerance and limits. */
final class MapEncoder {
    /** A decimal digit takes less than four bits. */
    private static final int NUMBER_BITS = 4 * Limits.NUMBER_LENGTH;

    private final ByteArrayBuilder bytes = new ByteArrayBuilder();
    private final JsonGenerator json;

    private MapEncoder() throws IOException {
        json = Tokens.factory().createGenerator(bytes);
    }

    static byte[] encode(Map<?, ?> map, String name) throws IOException {
        MapEncoder encoder = new MapEncoder();
        try {
            encoder.value(map, 1);
        } catch (Refusal refusal) {
            // This moves the generator to the place of the value that was refused.
            encoder.json.writeNull();
            throw Diagnosis.inMap(name, refusal, encoder.json.getOutputContext());
        }
        encoder.json.close();
        return encoder.bytes.toByteArray();
    }

    private void value(@Nullable Object value, int depth) throws IOException {
        Limits.requireWithinSize(bytes.size());
        if (value instanceof Map<?, ?> map) {
            requireWithinNesting(depth);
            requireTextKeys(map);
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName((String) entry.getKey());
                value(entry.getValue(), depth + 1);
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            requireWithinNesting(depth);
            json.writeStartArray();
            for (Object item : items) {
                value(item, depth + 1);
            }
            json.writeEndArray();
        } else {
            scalar(value);
        }
    }

    private void scalar(@Nullable Object value) throws IOException {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (value instanceof Number number) {
            json.writeNumber(digits(number));
        } else if (value instanceof Secret secret && secret.isKnown()) {
            json.writeString(withinLimit(secret.reveal()));
        } else if (value instanceof Secret) {
            // The reader takes this for an unknown secret, though never in text.
            json.writeRawValue("{}");
        } else if (value instanceof CharSequence
                || value instanceof OpenEnum
                || value instanceof ResourceId
                || value instanceof Instant
                || value instanceof Duration) {
            json.writeString(withinLimit(value.toString()));
        } else {
            throw new Refusal("expected a JSON value, found " + kindOf(value));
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
            throw new Refusal("expected a finite number, found one that JSON cannot hold");
        }
    }

    private String withinLimit(String text) {
        Limits.requireWithinSize((long) bytes.size() + text.length());
        return text;
    }

    private static void requireTextKeys(Map<?, ?> map) {
        for (Object key : map.keySet()) {
            if (!(key instanceof String text)) {
                throw new Refusal("expected a string as a key, found " + kindOf(key));
            }
            if (text.length() > Limits.KEY_LENGTH) {
                throw new Refusal(Limits.KEY_TOO_LONG);
            }
        }
    }

    private static void requireWithinNesting(int depth) {
        if (depth > Limits.NESTING) {
            throw new Refusal(Limits.TOO_DEEP + ", or a map or a list holds itself");
        }
    }

    private static String kindOf(@Nullable Object value) {
        return value == null ? "null" : "a " + value.getClass().getName();
    }
}
