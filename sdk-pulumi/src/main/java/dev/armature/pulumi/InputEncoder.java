package dev.armature.pulumi;

import com.google.gson.JsonParser;
import com.pulumi.core.Output;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.Secret;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.rules.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns arguments into values that Pulumi can send, with secrets and links as outputs, and refuses what it would lose. */
record InputEncoder(List<Link> links) {
    /** The top-level inputs, with null for those that are absent. */
    Map<String, @Nullable Object> encode(Model args) {
        return model(Schema.of(args), args.asMap(), "");
    }

    private Map<String, @Nullable Object> model(Schema<?> schema, Map<?, ?> flat, String path) {
        refuseUnknownProperties(schema, flat, path);
        Map<String, @Nullable Object> encoded = new LinkedHashMap<>();
        for (Property field : schema.properties()) {
            String at = InputPath.child(path, field.name());
            Object value = value(field.type(), flat.get(field.name()), at);
            encoded.put(
                    field.name(),
                    linked(value != null && Secrecy.isSensitive(field) ? secret(value) : value, at::equals));
        }
        return encoded;
    }

    private @Nullable Object value(ValueType type, @Nullable Object value, String path) {
        if (value instanceof Map<?, ?> entries) {
            return type.kind() == ValueType.Kind.MODEL ? model(type.schema(), entries, path) : map(type, entries, path);
        } else if (value instanceof List<?> items) {
            List<@Nullable Object> encoded = new ArrayList<>();
            items.forEach(item -> encoded.add(member(type, item, InputPath.item(path, encoded.size()))));
            return encoded;
        } else if (value instanceof Number number) {
            return exactDouble(number, path);
        } else if (value instanceof Secret secret) {
            return secret.reveal();
        }
        return value instanceof String text && Secrecy.hasSignature(text) ? secret(text) : value;
    }

    private @Nullable Object member(ValueType collection, @Nullable Object value, String path) {
        return linked(value(InputPath.inside(collection), value, path), path::equals);
    }

    private @Nullable Object map(ValueType type, Map<?, ?> entries, String path) {
        Map<Object, @Nullable Object> encoded = new LinkedHashMap<>();
        entries.forEach((key, entry) -> encoded.put(key, member(type, entry, InputPath.child(path, (String) key))));
        if (entries instanceof JsonObject object && object.containsValue(null)) {
            // Pulumi drops a map's nulls and keeps Gson's. Gson's tree cannot hold an output, so it is marked as a
            // whole.
            Object tree = JsonParser.parseString(object.toJson());
            return linked(
                    Secrecy.holds(object) ? secret(tree) : tree,
                    at -> !at.equals(path) && InputPath.isWithin(at, path));
        }
        return encoded;
    }

    private @Nullable Object linked(@Nullable Object value, Predicate<String> paths) {
        Object carried = value;
        for (Link link : links) {
            if (paths.test(link.path().text())) {
                carried = link.output().carry(carried);
            }
        }
        return carried;
    }

    private static Output<?> secret(Object value) {
        return value instanceof Output<?> output ? output.asSecret() : Output.ofSecret(value);
    }

    private static double exactDouble(Number number, String path) {
        double nearest = number.doubleValue();
        if (Double.isInfinite(nearest)
                || BigDecimal.valueOf(nearest).compareTo(new BigDecimal(number.toString())) != 0) {
            throw new IllegalArgumentException(
                    "Cannot send " + path
                            + ": Pulumi's numbers are doubles, and this one would lose digits. Round it, or give it as a string");
        }
        return nearest;
    }

    private static void refuseUnknownProperties(Schema<?> schema, Map<?, ?> flat, String path) {
        List<String> unknown = new ArrayList<>();
        flat.forEach((key, value) -> {
            if (schema.isWrapper((String) key) && value instanceof JsonObject wrapped) {
                wrapped.keySet().forEach(inner -> unknown.add(Text.quote(key + "." + inner)));
            } else if (schema.find((String) key) == null) {
                unknown.add(Text.quote((String) key));
            }
        });
        if (!unknown.isEmpty()) {
            throw new IllegalArgumentException("Cannot send " + String.join(", ", unknown) + " in "
                    + InputPath.child(path, "additionalProperties")
                    + ": Pulumi's provider has no input for a property that this API version lacks");
        }
    }
}
