package dev.armature.core.internal;

import com.fasterxml.jackson.core.io.SerializedString;
import dev.armature.core.Model;
import dev.armature.core.OutputType;
import dev.armature.core.Secret;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.WireMarks.Address;
import dev.armature.core.internal.marks.WireMarks.KeyedById;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import dev.armature.core.internal.marks.WireMarks.Wire;
import dev.armature.core.internal.marks.WireMarks.WriteOnly;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One field of a model class. */
public final class Property {
    /** Where a field stands in a request or a response. */
    public enum Place {
        ADDRESS,
        /** At the top of the object, as every field is in a class that is not enveloped. */
        TOP,
        PROPERTIES
    }

    private static final Set<String> ENVELOPE =
            Set.of("id", "name", "type", "etag", "location", "tags", "identity", "systemData");

    private final String name;
    private final int slot;
    private final Field field;
    private final ValueType type;
    private final Class<?> owner;
    private final boolean optional;
    private final Place place;
    private final @Nullable Object fallback;
    private @Nullable SerializedString wireKey;
    private volatile @Nullable Method accessor;
    private @Nullable Boolean keyedById;

    Property(Class<?> owner, Class<?> implementation, String name, int slot, boolean enveloped) {
        this.owner = owner;
        this.name = name;
        this.slot = slot;
        try {
            field = implementation.getDeclaredField(name);
            field.setAccessible(true);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot describe " + owner.getName() + "." + name, e);
        }
        type = new ValueType(field.getType(), field);
        optional = returnsOptional(implementation, name);
        if (!enveloped || ENVELOPE.contains(name)) {
            place = Place.TOP;
        } else {
            boolean address = belongsToArguments() && mark(Address.class) != null;
            place = address ? Place.ADDRESS : Place.PROPERTIES;
        }
        fallback = optional ? null : fallbackOfPlainField();
    }

    /** Asks the implementation, because reflecting on the model's own methods loads every class that they name. */
    private static boolean returnsOptional(Class<?> implementation, String name) {
        try {
            return implementation.getDeclaredMethod(name).getReturnType() == Optional.class;
        } catch (NoSuchMethodException e) {
            // A resource's id, name and type, whose plain accessors are in the base class.
            return false;
        }
    }

    private @Nullable Object fallbackOfPlainField() {
        return switch (type.kind()) {
            case LIST -> Collections.emptyList();
            case MAP -> Collections.emptyMap();
            case SECRET -> Secret.unknown();
            case INTEGER -> {
                Default mark = mark(Default.class);
                yield mark == null ? null : Integer.valueOf(mark.value());
            }
            default -> null;
        };
    }

    /** The accessor's name. */
    public String name() {
        return name;
    }

    public String wireName() {
        return wireKey().getValue();
    }

    /** The wire name, which a generator copies without a scan for escapes. */
    @SuppressWarnings("exports") // Only this module writes.
    public SerializedString wireKey() {
        SerializedString known = wireKey;
        if (known == null) {
            Wire mark = mark(Wire.class);
            known = new SerializedString(mark == null ? name : mark.value());
            wireKey = known;
        }
        return known;
    }

    Field field() {
        return field;
    }

    public int slot() {
        return slot;
    }

    /** The accessor's type, without its {@code Optional}. */
    public ValueType type() {
        return type;
    }

    public Place place() {
        return place;
    }

    public boolean isWrapped() {
        return place == Place.PROPERTIES;
    }

    /** Whether the accessor returns an {@code Optional}. For a collection: whether empty differs from absent. */
    public boolean isOptional() {
        return optional;
    }

    /** Whether it is a {@code Secret}, or is marked to be treated as one: never returned, and never shown. */
    public boolean isSecret() {
        return type.kind() == Kind.SECRET || (mark(WriteOnly.class) != null && mark(Sensitive.class) != null);
    }

    /** Whether it is a list of ids that the wire holds as an object's keys. */
    public boolean isKeyedById() {
        Boolean known = keyedById;
        if (known == null) {
            known = type.kind() == Kind.LIST && mark(KeyedById.class) != null;
            keyedById = known;
        }
        return known;
    }

    /** Whether no model can be made without a value for this field. */
    public boolean mustBeGiven() {
        return !optional && fallback == null && belongsToArguments();
    }

    private boolean belongsToArguments() {
        return !OutputType.class.isAssignableFrom(owner);
    }

    /** What a model holds when this field is absent, if that is not null. */
    public @Nullable Object fallback() {
        return fallback;
    }

    public <A extends Annotation> @Nullable A mark(Class<A> mark) {
        Method known = accessor;
        if (known == null) {
            try {
                known = owner.getMethod(name);
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException("Cannot describe " + owner.getName() + "." + name, e);
            }
            accessor = known;
        }
        return known.getAnnotation(mark);
    }

    /** The accessor's value, with null for an empty {@code Optional}. */
    public @Nullable Object valueIn(Model model) {
        try {
            return field.get(model);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The value, with null also for an empty collection, unless that is in an {@code Optional}. */
    public @Nullable Object statedValueIn(Model model) {
        return stated(valueIn(model));
    }

    /** Does as {@link #statedValueIn} with a value of this field. */
    public @Nullable Object stated(@Nullable Object value) {
        if (optional || value == null) {
            return value;
        }
        boolean empty = (type.kind() == Kind.LIST && ((List<?>) value).isEmpty())
                || (type.kind() == Kind.MAP && ((Map<?, ?>) value).isEmpty());
        return empty ? null : value;
    }
}
