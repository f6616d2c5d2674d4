package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.armature.core.Model;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Property.Place;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.marks.KeyedById;
import dev.armature.core.internal.marks.Sensitive;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Writes models as tokens, steered by their schemas. */
final class ModelWriter {
    private final JsonGenerator json;
    private final boolean redacted;

    ModelWriter(JsonGenerator json, boolean redacted) {
        this.json = json;
        this.redacted = redacted;
    }

    void root(Model model, boolean withAddress) throws IOException {
        Schema<?> schema = Schema.of(model);
        if (!schema.isEnveloped()) {
            object(model, schema);
            return;
        }
        boolean flat = withAddress && model instanceof ResourceArgs;
        json.writeStartObject();
        if (flat) {
            fields(model, schema, Place.ADDRESS);
            fields(model, schema, Place.PROPERTIES);
        }
        fields(model, schema, Place.TOP);
        Map<?, ?> unknownWrapped = Map.of();
        for (Map.Entry<String, ?> entry : model.additionalProperties().entrySet()) {
            if (entry.getKey().equals(Schema.WRAPPER) && entry.getValue() instanceof Map<?, ?> wrapped) {
                unknownWrapped = wrapped;
            } else {
                unknown(entry);
            }
        }
        // Even an empty wrapper tells a resource from some other document.
        if (!unknownWrapped.isEmpty() || (!flat && (schema.isResourceOrItsArgs() || hasWrappedField(model, schema)))) {
            json.writeObjectFieldStart(Schema.WRAPPER);
            if (!flat) {
                fields(model, schema, Place.PROPERTIES);
            }
            unknown(unknownWrapped);
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private static boolean hasWrappedField(Model model, Schema<?> schema) {
        return schema.properties().stream()
                .anyMatch(property -> property.place() == Place.PROPERTIES && property.statedValueIn(model) != null);
    }

    private void object(Model model, Schema<?> schema) throws IOException {
        json.writeStartObject();
        fields(model, schema, Place.TOP);
        unknown(model.additionalProperties());
        json.writeEndObject();
    }

    private void fields(Model model, Schema<?> schema, Place place) throws IOException {
        for (Property property : schema.properties()) {
            Object value = property.place() == place ? property.statedValueIn(model) : null;
            if (value == null || (value instanceof Secret secret && !secret.isKnown())) {
                continue;
            }
            json.writeFieldName(property.wireName());
            if (redacted && property.mark(Sensitive.class) != null) {
                json.writeString(Redaction.MASK);
            } else if (property.type().kind() == ValueType.Kind.LIST && property.mark(KeyedById.class) != null) {
                ids((List<?>) value);
            } else {
                value(property.type(), value);
            }
        }
    }

    private void value(ValueType type, Object value) throws IOException {
        switch (type.kind()) {
            case TEXT -> json.writeString(text(value));
            case INTEGER -> json.writeNumber((Integer) value);
            case FLAG -> json.writeBoolean((Boolean) value);
            case TIME, DURATION, ID, ENUM -> json.writeString(value.toString());
            case SECRET -> json.writeString(redacted ? Redaction.MASK : ((Secret) value).reveal());
            case MODEL -> object((Model) value, type.schema());
            case LIST -> {
                json.writeStartArray();
                for (Object item : (List<?>) value) {
                    value(type.element(), item);
                }
                json.writeEndArray();
            }
            case MAP -> {
                json.writeStartObject();
                for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                    json.writeFieldName(text(entry.getKey()));
                    value(type.element(), entry.getValue());
                }
                json.writeEndObject();
            }
            case OBJECT, ANY -> FreeForm.write(json, value, redacted);
        }
    }

    private String text(Object text) {
        return redacted ? Redaction.withoutSignatures((String) text) : (String) text;
    }

    private void ids(List<?> ids) throws IOException {
        json.writeStartObject();
        for (Object id : new LinkedHashSet<>(ids)) {
            json.writeObjectFieldStart(text(id));
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void unknown(Map<?, ?> properties) throws IOException {
        if (!properties.isEmpty()) {
            for (Map.Entry<?, ?> entry : properties.entrySet()) {
                unknown(entry);
            }
        }
    }

    private void unknown(Map.Entry<?, ?> property) throws IOException {
        json.writeFieldName(text(property.getKey()));
        FreeForm.write(json, redacted ? Redaction.MASK : property.getValue(), false);
    }
}
