package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.armature.core.InputArgs;
import dev.armature.core.JsonObject;
import dev.armature.core.JsonReport;
import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Property.Place;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes models, steered by their schemas. */
final class ModelWriter {
    private final JsonGenerator json;
    private final boolean redacted;
    private final boolean masksSecrets;
    private final boolean withAddress;
    private final boolean withUnknownSecrets;

    ModelWriter(JsonGenerator json, List<JsonText.Option> options) {
        this.json = json;
        this.redacted = options.contains(JsonText.Option.REDACTED);
        this.masksSecrets = redacted || options.contains(JsonText.Option.ONLY_SECRETS_MASKED);
        this.withAddress = options.contains(JsonText.Option.WITH_ADDRESS);
        this.withUnknownSecrets = options.contains(JsonText.Option.WITH_UNKNOWN_SECRETS);
    }

    void value(@Nullable Object value) throws IOException {
        if (value instanceof String text) {
            json.writeString(shown(text));
        } else if (value instanceof Model model) {
            model(model, Schema.of(model));
        } else if (value instanceof OpenEnum || value instanceof Duration) {
            json.writeString(value.toString());
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            json.writeRawValue(String.valueOf(value));
        } else if (Secret.unknown().equals(value)) {
            value(Map.of());
        } else if (value instanceof Secret secret) {
            json.writeString(masksSecrets ? Redaction.MASK : secret.reveal());
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                value(item);
            }
            json.writeEndArray();
        } else if (value instanceof Map<?, ?> members) {
            json.writeStartObject();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                json.writeFieldName(shown((String) member.getKey()));
                value(member.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof JsonReport report) {
            json.writeRawValue(report.toJson());
        } else {
            json.writeString(value.toString());
        }
    }

    private void model(Model model, Schema<?> schema) throws IOException {
        @Nullable Object[] values = schema.valuesOf(model);
        json.writeStartObject();
        if (schema.isEnveloped()) {
            envelope(model, schema, values);
        } else {
            fields(model, schema, values, Place.TOP);
            unknown(model.additionalProperties(), null);
        }
        json.writeEndObject();
    }

    private void envelope(Model model, Schema<?> schema, @Nullable Object[] values) throws IOException {
        boolean flat = withAddress && model instanceof ResourceArgs;
        if (flat) {
            fields(model, schema, values, Place.ADDRESS);
            fields(model, schema, values, Place.PROPERTIES);
        }
        fields(model, schema, values, Place.TOP);
        unknown(model.additionalProperties(), Schema.WRAPPER);
        JsonObject unknownWrapped = (JsonObject) model.additionalProperties().get(Schema.WRAPPER);
        // Even an empty wrapper tells a resource from some other document.
        if (unknownWrapped != null || (!flat && (schema.isResourceOrItsArgs() || wrapsAny(schema, values)))) {
            json.writeObjectFieldStart(Schema.WRAPPER);
            if (!flat) {
                fields(model, schema, values, Place.PROPERTIES);
            }
            unknown(unknownWrapped, null);
            json.writeEndObject();
        }
    }

    private static boolean wrapsAny(Schema<?> schema, @Nullable Object[] values) {
        List<Property> fields = schema.properties();
        return IntStream.range(0, values.length)
                .anyMatch(i -> fields.get(i).isWrapped() && fields.get(i).stated(values[i]) != null);
    }

    private void fields(Model model, Schema<?> schema, @Nullable Object[] values, Place place) throws IOException {
        List<Property> properties = schema.properties();
        for (int i = 0; i < properties.size(); i++) {
            Property property = properties.get(i);
            Object value = property.place() == place ? property.stated(values[i]) : null;
            if (value == null
                    || (value instanceof Secret secret && !secret.isKnown() && !keepsUnknown(model, property))) {
                continue;
            }
            json.writeFieldName(property.wireKey());
            if (masksSecrets && property.mark(Sensitive.class) != null && (redacted || property.isSecret())) {
                json.writeString(Redaction.MASK);
            } else if (property.isKeyedById()) {
                idsAsKeys((List<?>) value);
            } else {
                typed(property.type(), value);
            }
        }
    }

    private void idsAsKeys(List<?> ids) throws IOException {
        json.writeStartObject();
        // A key cannot repeat, though an id in a list can.
        for (Object id : ids.size() > 1 ? new LinkedHashSet<>(ids) : ids) {
            json.writeFieldName(shown((String) id));
            json.writeStartObject();
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    /** The same as {@link #value}, but the type spares it the search for what the value is. */
    private void typed(ValueType type, Object value) throws IOException {
        switch (type.kind()) {
            case TEXT -> json.writeString(shown((String) value));
            case INTEGER -> json.writeNumber((Integer) value);
            case ENUM -> json.writeString(((OpenEnum) value).wireValue());
            case FLAG -> json.writeBoolean((Boolean) value);
            case MODEL -> model((Model) value, type.schema());
            case LIST -> {
                List<?> items = (List<?>) value;
                json.writeStartArray();
                for (int i = 0, size = items.size(); i < size; i++) {
                    typed(type.element(), items.get(i));
                }
                json.writeEndArray();
            }
            default -> value(value);
        }
    }

    /** Whether a withheld secret is written as {@code {}}. Left out of a mapper's JSON, it would read back as never needed. */
    private boolean keepsUnknown(Model model, Property secret) {
        return withUnknownSecrets || (withAddress && !redacted && secret.isOptional() && model instanceof InputArgs);
    }

    private void unknown(@Nullable JsonObject properties, @Nullable String except) throws IOException {
        if (properties == null || properties.isEmpty()) {
            return;
        }
        for (Map.Entry<String, @Nullable Object> property : properties.entrySet()) {
            if (!property.getKey().equals(except)) {
                json.writeFieldName(shown(property.getKey()));
                value(redacted ? Redaction.MASK : property.getValue());
            }
        }
    }

    private String shown(String text) {
        return redacted ? Redaction.withoutCredentials(text) : text;
    }
}
