package dev.armature.core;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.marks.ArgsMarks.Moved;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays out a model's values so that its namesake in another API version reads them all. */
final class VersionConversion {
    private VersionConversion() {}

    static Map<String, Object> members(Model model, Schema<?> target) {
        Schema<?> source = Schema.of(model);
        Map<String, Object> members = new LinkedHashMap<>(model.asMap());
        for (Property field : source.properties()) {
            Object value = field.statedValueIn(model);
            Property twin = target.find(field.name());
            if (twin == null && field.isWrapped()) {
                moveInto(members, Schema.WRAPPER, field.name());
            } else if (twin != null && value instanceof Model block) {
                members.put(field.name(), members(block, twin.type().schema()));
            } else if (twin != null
                    && value instanceof List<?> items
                    && items.stream().anyMatch(Model.class::isInstance)) {
                Schema<?> item = twin.type().element().schema();
                members.put(
                        field.name(),
                        items.stream().map(one -> members((Model) one, item)).toList());
            }
        }
        Moved up = target.type().getAnnotation(Moved.class);
        Moved down = source.type().getAnnotation(Moved.class);
        if (up != null && down == null) {
            moveInto(members, up.into(), up.field());
        } else if (down != null && up == null) {
            moveOutOf(members, down.into(), down.field());
        }
        return members;
    }

    /** If the block has such a field already, nothing moves, so that neither value is lost. */
    private static void moveInto(Map<String, Object> members, String block, String field) {
        if (members.containsKey(field)
                && members.getOrDefault(block, Map.of()) instanceof Map<?, ?> held
                && !held.containsKey(field)) {
            Map<Object, Object> inner = new LinkedHashMap<>(held);
            inner.put(field, members.remove(field));
            members.put(block, inner);
        }
    }

    private static void moveOutOf(Map<String, Object> members, String block, String field) {
        if (!members.containsKey(field) && members.get(block) instanceof Map<?, ?> held && held.containsKey(field)) {
            Map<Object, Object> inner = new LinkedHashMap<>(held);
            members.put(field, inner.remove(field));
            if (inner.isEmpty()) {
                members.remove(block);
            } else {
                members.put(block, inner);
            }
        }
    }
}
