package dev.armature.core.internal.rules;

import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.Secret;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Spelling;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.marks.Required;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rules that hold for any model, applied in one walk by its schema.
 *
 * <p>Each step returns the most bytes that its JSON could take, so only a body that may be too large is ever written.
 */
final class ModelRules {
    static final Rule REQUIRED_PROPERTY = Rule.error("required-property").notInPatches();
    private static final Rule SECRET_NOT_SUPPLIED =
            Rule.error("secret-not-supplied").always();
    private static final Rule REQUEST_SIZE = Rule.error("request-size");
    private static final Rule UNKNOWN_PROPERTY = Rule.warning("unknown-property");
    private static final Rule ENUM_VALUE_KNOWN = Rule.warning("enum-value-known");

    private static final String ADDITIONAL = "additionalProperties";
    private static final int LARGEST_BODY = 4 * 1024 * 1024;
    /** Room for a number, a time or a duration, or for the punctuation around any other value. */
    private static final int SMALL = 64;

    private ModelRules() {}

    static void check(Site at, Model body) {
        Schema<?> schema = Schema.of(body);
        long total = additional(at, schema, body.additionalProperties());
        long largest = total;
        String largestField = ADDITIONAL;
        for (Property property : schema.properties()) {
            long size = field(at, property, body);
            total += size;
            if (size > largest) {
                largest = size;
                largestField = property.name();
            }
        }
        if (total > LARGEST_BODY) {
            int bytes = body.toJson().getBytes(StandardCharsets.UTF_8).length;
            at.field(largestField)
                    .atMost(
                            REQUEST_SIZE,
                            bytes,
                            LARGEST_BODY,
                            "bytes in the request, of which this is the largest part");
        }
    }

    private static long model(Site at, Schema<?> schema, Model model) {
        long size = additional(at, schema, model.additionalProperties());
        for (Property property : schema.properties()) {
            size += field(at, property, model);
        }
        return size;
    }

    private static long field(Site owner, Property property, Model model) {
        Object value = property.valueIn(model);
        if (value == null) {
            return 0;
        }
        Site at = owner.field(property.name());
        if (property.type().kind() == ValueType.Kind.LIST
                && ((List<?>) value).isEmpty()
                && property.mark(Required.class) != null) {
            at.reportUnlessFaulted(REQUIRED_PROPERTY, "This list is required, but it is empty. Add an item.");
        }
        return text(property.name()) + value(at, property.type(), value);
    }

    private static long value(Site at, ValueType type, Object value) {
        return switch (type.kind()) {
            case INTEGER, FLAG, TIME, DURATION -> SMALL;
            case TEXT, ID -> text(value.toString());
            case MAP, OBJECT, ANY -> freeForm(value);
            case ENUM -> enumValue(at, type, (OpenEnum) value);
            case SECRET -> secret(at, (Secret) value);
            case MODEL -> model(at, type.schema(), (Model) value);
            case LIST -> list(at, type.element(), (List<?>) value);
        };
    }

    private static long list(Site at, ValueType element, List<?> items) {
        long size = SMALL;
        for (int i = 0; i < items.size(); i++) {
            size += value(at.item(i), element, items.get(i));
        }
        return size;
    }

    private static long enumValue(Site at, ValueType type, OpenEnum value) {
        if (!value.isKnown()) {
            List<String> known =
                    type.constants().stream().map(OpenEnum::wireValue).toList();
            String advice = Spelling.nearest(value.wireValue(), known)
                    .map(nearest -> "Did you mean " + nearest + "?")
                    .orElse("It knows \"" + String.join("\", \"", known) + "\".");
            at.reportUnlessFaulted(
                    ENUM_VALUE_KNOWN, "This API version does not know " + quote(value.wireValue()) + ". " + advice);
        }
        return text(value.wireValue());
    }

    private static long secret(Site at, Secret secret) {
        if (secret.isKnown()) {
            return text(secret.reveal());
        }
        at.report(
                SECRET_NOT_SUPPLIED,
                "This secret is unknown, as the service never returns one. Supply it with Secret.of(...).");
        return 0;
    }

    private static long additional(Site owner, Schema<?> schema, JsonObject properties) {
        if (properties.isEmpty()) {
            return SMALL;
        }
        Site at = owner.field(ADDITIONAL);
        List<String> known = schema.properties().stream()
                .filter(property -> property.place() != Property.Place.ADDRESS)
                .map(Property::name)
                .toList();
        for (String name : properties.keySet()) {
            if (schema.isWrapper(name) && properties.get(name) instanceof JsonObject wrapped) {
                wrapped.keySet().forEach(inner -> unknown(at.key(name).key(inner), inner, schema, known));
            } else {
                unknown(at.key(name), name, schema, known);
            }
        }
        return SMALL + freeForm(properties);
    }

    private static void unknown(Site at, String name, Schema<?> schema, List<String> known) {
        String advice = Spelling.nearest(name, known)
                .map(nearest -> "Did you mean the field " + nearest + "?")
                .orElse("Remove it, unless you send another API version that has it.");
        String message = schema.name() + " has no property " + quote(name) + ", so the service may refuse it. ";
        at.reportUnlessFaulted(UNKNOWN_PROPERTY, message + advice);
    }

    private static long freeForm(@Nullable Object value) {
        long size = SMALL;
        if (value instanceof Map<?, ?> members) {
            for (Map.Entry<?, ?> member : members.entrySet()) {
                size += text((String) member.getKey()) + freeForm(member.getValue());
            }
        } else if (value instanceof List<?> items) {
            for (Object item : items) {
                size += freeForm(item);
            }
        } else {
            size = text(String.valueOf(value));
        }
        return size;
    }

    /** An escaped character takes six bytes. */
    private static long text(String text) {
        return SMALL + 6L * text.length();
    }
}
