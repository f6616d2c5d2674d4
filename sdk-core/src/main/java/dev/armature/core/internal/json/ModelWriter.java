package dev.armature.core.internal.json;

import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes models, steered by their schemas. */
final class ModelWriter {
    private final JsonOutput json;
    private final boolean redacted;

    ModelWriter(JsonOutput json, boolean redacted) {
        this.json = json;
        this.redacted = redacted;
    }

    void root(Model model, boolean withAddress) {
        Schema<?> schema = Schema.of(model);
        if (!schema.isEnveloped()) {
            object(model, schema);
            return;
        }
        Layout layout = schema.layout();
        boolean flat = withAddress && model instanceof ResourceArgs;
        json.open('{');
        if (flat) {
            fields(model, layout.address);
            fields(model, layout.wrapped);
        }
        fields(model, layout.top);
        unknown(model.additionalProperties(), Schema.WRAPPER);
        JsonObject unknownWrapped = (JsonObject) model.additionalProperties().get(Schema.WRAPPER);
        // Even an empty wrapper tells a resource from some other document.
        if (unknownWrapped != null || (!flat && (schema.isResourceOrItsArgs() || statesAny(model, layout.wrapped)))) {
            json.key(Schema.WRAPPER);
            json.open('{');
            if (!flat) {
                fields(model, layout.wrapped);
            }
            unknown(unknownWrapped, null);
            json.close('}');
        }
        json.close('}');
    }

    private static boolean statesAny(Model model, Layout.Entry[] entries) {
        return Arrays.stream(entries).anyMatch(entry -> entry.property.statedValueIn(model) != null);
    }

    private void object(Model model, Schema<?> schema) {
        json.open('{');
        fields(model, schema.layout().top);
        unknown(model.additionalProperties(), null);
        json.close('}');
    }

    private void fields(Model model, Layout.Entry[] entries) {
        for (Layout.Entry entry : entries) {
            Object value = entry.property.statedValueIn(model);
            if (value == null || (value instanceof Secret secret && !secret.isKnown())) {
                continue;
            }
            json.key(entry.key);
            if (redacted && entry.sensitive) {
                json.string(Redaction.MASK);
            } else if (entry.keyedById) {
                ids((List<?>) value);
            } else {
                value(entry.property.type(), value);
            }
        }
    }

    private void value(ValueType type, Object value) {
        switch (type.kind()) {
            case TEXT -> json.string(shown(value));
            case INTEGER, FLAG -> json.literal(value.toString());
            case TIME, DURATION, ID, ENUM -> json.string(value.toString());
            case SECRET -> json.string(redacted ? Redaction.MASK : ((Secret) value).reveal());
            case MODEL -> object((Model) value, type.schema());
            case LIST -> list(type.element(), (List<?>) value);
            case MAP -> map(type.element(), (Map<?, ?>) value);
            case OBJECT, ANY -> freeForm(value);
        }
    }

    void freeForm(@Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            map(null, members);
        } else if (value instanceof List<?> items) {
            list(null, items);
        } else if (value instanceof String) {
            json.string(shown(value));
        } else {
            json.literal(String.valueOf(value));
        }
    }

    private void list(@Nullable ValueType itemType, List<?> items) {
        json.open('[');
        for (int i = 0; i < items.size(); i++) {
            json.item();
            element(itemType, items.get(i));
        }
        json.close(']');
    }

    private void map(@Nullable ValueType valueType, Map<?, ?> entries) {
        json.open('{');
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            json.key(shown(entry.getKey()));
            element(valueType, entry.getValue());
        }
        json.close('}');
    }

    private void element(@Nullable ValueType type, @Nullable Object value) {
        if (type == null || value == null) {
            freeForm(value);
        } else {
            value(type, value);
        }
    }

    private String shown(Object text) {
        return redacted ? Redaction.withoutSignatures((String) text) : (String) text;
    }

    private void ids(List<?> ids) {
        json.open('{');
        for (Object id : new LinkedHashSet<>(ids)) {
            json.key(shown(id));
            json.literal("{}");
        }
        json.close('}');
    }

    private void unknown(@Nullable JsonObject properties, @Nullable String except) {
        if (properties == null || properties.isEmpty()) {
            return;
        }
        for (Map.Entry<String, @Nullable Object> property : properties.entrySet()) {
            if (!property.getKey().equals(except)) {
                json.key(shown(property.getKey()));
                freeForm(redacted ? Redaction.MASK : property.getValue());
            }
        }
    }
}
