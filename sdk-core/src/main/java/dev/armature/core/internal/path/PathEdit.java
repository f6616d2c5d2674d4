package dev.armature.core.internal.path;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.core.JsonReadException;
import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.path.FieldPath.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts a value at a path, or for null takes away what stands there. It works on copies of a model's flat view. */
public final class PathEdit {
    private final FieldPath path;
    private final List<FieldPath> steps;
    private final @Nullable Object value;

    /** The maps and lists that edits have made, which later ones of the same series may change in place. */
    private final Set<Object> copies;

    public PathEdit(FieldPath path, @Nullable Object value) {
        this(path, value, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    /** Makes many edits in turn, and copies each part of the view only once. */
    public static Map<String, ? extends @Nullable Object> applyAll(
            Map<String, ? extends @Nullable Object> flat,
            List<FieldPath> paths,
            Function<FieldPath, @Nullable Object> value) {
        Set<Object> copies = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<String, ? extends @Nullable Object> edited = flat;
        for (FieldPath path : paths) {
            edited = new PathEdit(path, value.apply(path), copies).applyTo(edited);
        }
        return edited;
    }

    private PathEdit(FieldPath path, @Nullable Object value, Set<Object> copies) {
        this.copies = copies;
        this.path = path;
        this.steps = path.steps();
        this.value = plain(path.type(), value);
    }

    public <M extends Model> M applyTo(Model model, Class<M> type) {
        try {
            return ArmJson.fromMap(applyTo(model.asMap()), type);
        } catch (JsonReadException e) {
            throw invalid(e.path().isEmpty() ? e.reason() : e.reason() + " (at " + e.path() + ")");
        }
    }

    public Map<String, @Nullable Object> applyTo(Map<String, ? extends @Nullable Object> flat) {
        return inMap(flat, 0);
    }

    private @Nullable Object plain(ValueType type, @Nullable Object given) {
        boolean typed = given instanceof Model || (given instanceof OpenEnum && type.kind() == Kind.ENUM);
        boolean fits = type.kind() != Kind.ANY && type.javaType().isInstance(given);
        if (given != null && typed && !fits) {
            Class<?> found = given instanceof Model model ? Schema.of(model).type() : given.getClass();
            throw invalid(Wording.mismatch(type.javaType(), found));
        }
        if (given instanceof Collection<?> items && type.kind() == Kind.LIST) {
            return items.stream().map(item -> plain(type.element(), item)).toList();
        }
        return given instanceof Model model ? model.asMap() : given;
    }

    private @Nullable Object edit(@Nullable Object node, int depth) {
        if (depth == steps.size()) {
            return value;
        }
        Step step = steps.get(depth).step();
        boolean byKey = step == Step.FIELD || step == Step.UNKNOWN || step == Step.KEY;
        if (node == null) {
            return made(byKey, depth);
        }
        if (byKey && node instanceof Map<?, ?> entries) {
            return inMap(entries, depth);
        }
        if (!byKey && node instanceof List<?> items) {
            return inList(items, depth);
        }
        throw invalid(steps.get(depth).parent() + " is not " + (byKey ? "an object" : "a list"));
    }

    /** A parent that was missing, or null if the edit puts nothing in it. */
    private @Nullable Object made(boolean isMap, int depth) {
        if (isMap) {
            Map<?, ?> entries = inMap(Map.of(), depth);
            return entries.isEmpty() ? null : entries;
        }
        List<?> items = inList(List.of(), depth);
        return items.isEmpty() ? null : items;
    }

    private Map<String, @Nullable Object> inMap(Map<?, ?> entries, int depth) {
        FieldPath step = steps.get(depth);
        if (step.step() == Step.UNKNOWN) {
            return inUnknownProperties(entries, depth);
        }

        Map<String, @Nullable Object> copy = ownCopy(entries, () -> copyOf(entries));
        Object edited = edit(copy.get(step.name()), depth + 1);
        if (edited == null) {
            copy.remove(step.name());
        } else {
            copy.put(step.name(), edited);
        }
        return copy;
    }

    /** In a flat view, the unknown properties stand among the fields. */
    private Map<String, @Nullable Object> inUnknownProperties(Map<?, ?> flat, int depth) {
        Schema<?> schema =
                Objects.requireNonNull(steps.get(depth).parent()).type().schema();
        Map<String, @Nullable Object> before = copyOf(flat);
        before.keySet().removeAll(schema.names());

        Object edited = Objects.requireNonNullElse(edit(before, depth + 1), Map.of());
        if (!(edited instanceof Map<?, ?> entries)) {
            throw invalid("expected a Map");
        }
        Map<String, @Nullable Object> after = copyOf(entries);
        if (schema.isEnveloped()) {
            after.remove(Schema.WRAPPER, Map.of());
        }
        schema.requireUnknown(JsonObject.of(after));

        Map<String, @Nullable Object> copy = ownCopy(flat, () -> copyOf(flat));
        copy.keySet().retainAll(schema.names());
        copy.putAll(after);
        return copy;
    }

    private List<@Nullable Object> inList(List<?> items, int depth) {
        FieldPath step = steps.get(depth);
        List<@Nullable Object> copy = ownCopy(items, () -> new ArrayList<@Nullable Object>(items));
        int[] positions = PathLookup.positions(items, step).toArray();
        if (positions.length == 0 && value != null && step.step() != Step.EVERY_ITEM) {
            if (step.index() > items.size()) {
                throw invalid("[" + step.index() + "] would leave a gap in a list of " + items.size());
            }
            copy.add(edit(newItem(step), depth + 1));
        }
        for (int i = positions.length - 1; i >= 0; i--) {
            if (value == null && depth == steps.size() - 1) {
                copy.remove(positions[i]);
            } else {
                copy.set(positions[i], edit(items.get(positions[i]), depth + 1));
            }
        }
        return copy;
    }

    @SuppressWarnings("unchecked") // A copy was made by the same supplier.
    private <T> T ownCopy(Object original, Supplier<T> copier) {
        T own = copies.contains(original) ? (T) original : copier.get();
        copies.add(own);
        return own;
    }

    /** An item that the path calls by a name starts with that name. */
    private static @Nullable Map<String, String> newItem(FieldPath step) {
        if (step.step() != Step.NAMED_ITEM || step.type().kind() != Kind.MODEL) {
            return null;
        }
        Property key = ItemName.keyOf(step.type().schema());
        return key == null ? null : Map.of(key.name(), step.name());
    }

    private static Map<String, @Nullable Object> copyOf(Map<?, ?> entries) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        entries.forEach((key, entry) -> copy.put(String.valueOf(key), entry));
        return copy;
    }

    private IllegalArgumentException invalid(String reason) {
        return new IllegalArgumentException("Cannot change \"" + path + "\": " + reason);
    }
}
