package dev.armature.core.internal.path;

import dev.armature.core.JsonObject;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.ValueType.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A place in a model class: its last step, and the path that leads to that. What it prints, {@link #parse} takes.
 *
 * @param name the field's name, the key, or the item's name
 * @param type the type of what stands here
 */
public record FieldPath(
        @Nullable FieldPath parent,
        Step step,
        String name,
        int index,
        ValueType type,
        @Nullable Property property) {
    public enum Step {
        ROOT,
        FIELD,
        /** A model's additional properties. */
        UNKNOWN,
        KEY,
        INDEX,
        NAMED_ITEM,
        EVERY_ITEM
    }

    static final String UNKNOWN = "additionalProperties";

    private static final ValueType FREE_FORM = ValueType.of(Object.class);
    private static final ValueType OBJECT = ValueType.of(JsonObject.class);
    private static final Pattern PLAIN_KEY = Pattern.compile("[\\w-]+");

    public static FieldPath root(Schema<?> schema) {
        return new FieldPath(null, Step.ROOT, "", 0, ValueType.of(schema.type()), null);
    }

    /** Throws {@link IllegalArgumentException} for a path that is malformed, or that the types do not have. */
    public static FieldPath parse(Schema<?> schema, String text) {
        return new PathParser(text).from(root(schema));
    }

    public FieldPath field(Property field) {
        return new FieldPath(this, Step.FIELD, field.name(), 0, field.type(), field);
    }

    public FieldPath unknown() {
        return new FieldPath(this, Step.UNKNOWN, UNKNOWN, 0, OBJECT, null);
    }

    /**
     * What a key in this model's JSON stands for: a field, or else an unknown property.
     *
     * @param wrapped whether the key is under {@code properties}
     */
    public FieldPath member(String key, boolean wrapped) {
        Property field =
                wrapped ? type.schema().findWrapped(key) : type.schema().find(key);
        if (field != null) {
            return field(field);
        }
        return (wrapped ? unknown().key(Schema.WRAPPER) : unknown()).key(key);
    }

    public FieldPath key(String key) {
        return inside(Step.KEY, key, 0);
    }

    public FieldPath item(int position) {
        return inside(Step.INDEX, "", position);
    }

    FieldPath inside(Step step, String name, int position) {
        boolean typed = type.kind() == Kind.LIST || type.kind() == Kind.MAP;
        return new FieldPath(this, step, name, position, typed ? type.element() : FREE_FORM, null);
    }

    /** The paths that lead here, from the first step to this one. */
    public List<FieldPath> steps() {
        List<FieldPath> steps = new ArrayList<>();
        for (FieldPath path = this; path.parent != null; path = path.parent) {
            steps.add(0, path);
        }
        return steps;
    }

    /** Whether one printed path is another, or leads on from it. */
    public static boolean isWithin(String path, String outer) {
        return path.equals(outer) || path.startsWith(outer + ".") || path.startsWith(outer + "[");
    }

    /** A printed path, and then those that it {@linkplain #isWithin is within}, innermost first, for look-up in a set. */
    public static List<String> enclosing(String path) {
        List<String> outer = new ArrayList<>();
        // No model nests so deep, and a key may be full of dots.
        for (int i = 0; i < path.length() && outer.size() < 400; i++) {
            if (path.charAt(i) == '.' || path.charAt(i) == '[') {
                outer.add(path.substring(0, i));
            }
        }
        outer.add(path);
        Collections.reverse(outer);
        return outer;
    }

    public boolean holds(String path) {
        return isWithin(path, toString());
    }

    /** Whether this is, or lies in, what a model does not know. */
    public boolean isUnknownProperty() {
        return step == Step.UNKNOWN || (parent != null && parent.isUnknownProperty());
    }

    /** Whether this is a list of ids, which JSON has as the keys of an object. */
    public boolean isKeyedById() {
        return property != null && property.isKeyedById();
    }

    /** Whether no model can be built without a value here. */
    public boolean isRequired() {
        return property != null ? property.mustBeGiven() : step != Step.KEY;
    }

    @Override
    public String toString() {
        if (parent == null) {
            return "";
        }
        return switch (step) {
            case INDEX -> parent + "[" + index + "]";
            case EVERY_ITEM -> parent + "[*]";
            case NAMED_ITEM -> parent + quotedName();
            case KEY -> parent + (PLAIN_KEY.matcher(name).matches() ? "." + name : quotedName());
            default -> parent.parent == null ? name : parent + "." + name;
        };
    }

    /** A name that would end its own quotes doubles that bracket. */
    private String quotedName() {
        return "[\"" + name.replace("\"]", "\"]]") + "\"]";
    }
}
