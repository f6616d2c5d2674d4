package dev.armature.client.internal.compare;

import dev.armature.client.internal.compare.ComparisonNotes.Remark;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.StatedValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the properties that this version does not know. Only those that the arguments give can be a change. */
final class UnknownProperties {
    /** What Resource Graph and the CLI add to say where a resource is. To leave these out loses nothing. */
    private static final Set<String> WHEREABOUTS =
            Set.of("tenantId", "subscriptionId", "resourceGroup", "location", "apiVersion");

    private UnknownProperties() {}

    /** The resource's unknown properties, overlaid with the arguments'. */
    static JsonObject merge(
            ComparedPlace owner, @Nullable Model current, @Nullable Model desired, ComparisonNotes found) {
        Map<String, @Nullable Object> before = current == null ? Map.of() : current.additionalProperties();
        Map<String, @Nullable Object> after = desired == null ? Map.of() : desired.additionalProperties();
        if (before.isEmpty() && after.isEmpty()) {
            return JsonObject.of(before);
        }
        Map<String, @Nullable Object> writable = current == null ? after : withoutReadOnly(after, Schema.of(current));
        Map<String, @Nullable Object> merged = overlay(owner.unknown(), before, writable, found);
        if (current != null && !owner.isLeftAlone()) {
            noteUnmanaged(owner.unknown(), current, writable, found);
        }
        if (current instanceof Resource) {
            // What is unknown at the top, such as Resource Graph's columns, would be refused in a request.
            merged.keySet().removeIf(key -> !key.equals(Schema.WRAPPER) && !writable.containsKey(key));
        }
        return JsonObject.of(merged);
    }

    /** Notes the unknown properties anywhere in a value that comes or goes. */
    static void noteAll(Remark remark, ComparedPlace at, @Nullable Object value, ComparisonNotes found) {
        if (value instanceof Model block) {
            statedKeys(block.additionalProperties())
                    .forEach(key -> found.note(remark, at.unknown().entry(key)));
            for (Property field : Schema.of(block).properties()) {
                noteAll(remark, at.field(field, at.effect()), field.valueIn(block), found);
            }
        } else if (value instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                noteAll(remark, at.item(i, ""), items.get(i), found);
            }
        }
    }

    /** Notes those that only the resource has. They stay, unless they are at its top and it is written whole. */
    private static void noteUnmanaged(
            ComparedPlace at, Model current, Map<String, @Nullable Object> given, ComparisonNotes found) {
        for (String key : statedKeys(current.additionalProperties())) {
            if (!(current instanceof Resource)) {
                noteUnlessGiven(Remark.UNMANAGED, at, key, given, found);
            } else if (key.equals(Schema.WRAPPER)
                    && current.additionalProperties().get(key) instanceof JsonObject held) {
                Map<String, @Nullable Object> wrapped = given.get(key) instanceof JsonObject object ? object : Map.of();
                statedKeys(held)
                        .forEach(name -> noteUnlessGiven(Remark.UNMANAGED, at.entry(key), name, wrapped, found));
            } else if (!WHEREABOUTS.contains(key)) {
                noteUnlessGiven(Remark.LOST_UNKNOWN, at, key, given, found);
            }
        }
    }

    private static void noteUnlessGiven(
            Remark remark, ComparedPlace at, String key, Map<String, @Nullable Object> given, ComparisonNotes found) {
        if (!given.containsKey(key)) {
            found.note(remark, at.entry(key));
        }
    }

    private static List<String> statedKeys(Map<String, @Nullable Object> properties) {
        return properties.keySet().stream()
                .filter(key -> StatedValues.stated(properties.get(key)) != null
                        && !List.of().equals(properties.get(key)))
                .toList();
    }

    /** What the output knows and the arguments do not is read-only, and came with a body copied from an answer. */
    private static Map<String, @Nullable Object> withoutReadOnly(
            Map<String, @Nullable Object> given, Schema<?> output) {
        Map<String, @Nullable Object> writable = new LinkedHashMap<>(given);
        writable.keySet().removeIf(key -> output.find(key) != null);
        if (output.isEnveloped() && writable.get(Schema.WRAPPER) instanceof JsonObject wrapped) {
            Map<String, @Nullable Object> inner = new LinkedHashMap<>(wrapped);
            inner.keySet().removeIf(key -> output.findWrapped(key) != null);
            writable.put(Schema.WRAPPER, JsonObject.of(inner));
        }
        return writable;
    }

    private static Map<String, @Nullable Object> overlay(
            ComparedPlace at,
            Map<String, @Nullable Object> current,
            Map<String, @Nullable Object> desired,
            ComparisonNotes found) {
        Map<String, @Nullable Object> merged = new LinkedHashMap<>(current);
        desired.forEach((key, given) -> {
            ComparedPlace entry = at.entry(key);
            Object before = current.get(key);
            if (entry.isLeftAlone()
                    || (!(given instanceof JsonObject) && found.keepsForLackOfSecret(entry, before, given))) {
                return;
            }
            Object after = given instanceof List<?> ? IgnoredJson.keptIn(given, before, entry, found) : given;
            if (after instanceof JsonObject inner
                    && !inner.isEmpty()
                    && (before == null || before instanceof JsonObject)) {
                Map<String, @Nullable Object> both =
                        overlay(entry, before instanceof JsonObject object ? object : Map.of(), inner, found);
                if (!both.isEmpty()) {
                    merged.put(key, both);
                }
            } else if (!asksForNothing(after, before) && !comparable(before).equals(comparable(after))) {
                found.change(entry, before, after);
                merged.put(key, after);
                if (before == null) {
                    found.note(Remark.NEW_UNKNOWN, entry);
                }
                if (entry.top() == null) {
                    found.note(Remark.NEEDS_PUT, entry);
                }
            }
        });
        return merged;
    }

    private static boolean asksForNothing(@Nullable Object after, @Nullable Object before) {
        return after instanceof JsonObject && before instanceof JsonObject;
    }

    /** In a {@link JsonObject}, numbers are compared by value. */
    private static JsonObject comparable(@Nullable Object value) {
        Object stated = StatedValues.stated(value);
        return JsonObject.of(stated == null ? Map.of() : Map.of("value", stated));
    }
}
