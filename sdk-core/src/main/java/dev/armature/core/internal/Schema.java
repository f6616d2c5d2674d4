package dev.armature.core.internal;

import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.OutputType;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceType;
import dev.armature.core.internal.marks.WireMarks.Enveloped;
import java.lang.reflect.Constructor;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The description of a model class, worked out once from its implementation's constructor. It steers everything that
 * works on any model.
 *
 * <p>Describing and reading an output type touches no annotation and no lambda: the first use of either is slow.
 */
public final class Schema<T extends Model> {
    /** The key under which ARM keeps a resource's own fields. */
    public static final String WRAPPER = "properties";

    private static final ClassValue<Schema<?>> SCHEMAS = new ClassValue<>() {
        @Override
        protected Schema<?> computeValue(Class<?> type) {
            return new Schema<>(type.asSubclass(Model.class));
        }
    };

    private final Class<T> type;
    private final Constructor<?> constructor;
    private final boolean enveloped;
    private final List<Property> properties;
    private final Map<String, Property> byName = new HashMap<>();
    private final Property[] neverAbsent;
    private final int unknownSlot;
    private final KeyOrder keyOrder;
    private @Nullable ResourceType resourceType;
    private @Nullable FieldReader fieldReader;

    private Schema(Class<T> type) {
        this.type = type;
        constructor = constructorOf(type);
        enveloped = isResourceOrItsArgs() || (!isOutput() && type.isAnnotationPresent(Enveloped.class));

        List<Property> all = new ArrayList<>();
        List<Property> withFallback = new ArrayList<>();
        Parameter[] parameters = constructor.getParameters();
        int unknown = 0;
        for (int slot = 0; slot < parameters.length; slot++) {
            String name = parameters[slot].getName();
            if (name.equals("additionalProperties")) {
                unknown = slot;
                continue;
            }
            Property property = new Property(type, constructor.getDeclaringClass(), name, slot, enveloped);
            all.add(property);
            byName.put(name, property);
            byName.put(Spelling.loose(name), property);
            if (property.fallback() != null) {
                withFallback.add(property);
            }
        }
        neverAbsent = withFallback.toArray(new Property[0]);
        properties = List.copyOf(all);
        unknownSlot = unknown;
        keyOrder = new KeyOrder(parameters.length);
    }

    @SuppressWarnings("unchecked") // Each class is mapped to its own schema.
    public static <T extends Model> Schema<T> of(Class<T> type) {
        return (Schema<T>) SCHEMAS.get(type);
    }

    public static Schema<?> of(Model model) {
        return SCHEMAS.get(model.getClass().getSuperclass());
    }

    private static Constructor<?> constructorOf(Class<?> type) {
        try {
            Class<?> implementation = Class.forName(
                    type.getPackageName() + ".Immutable" + type.getSimpleName(), false, type.getClassLoader());
            for (Constructor<?> constructor : implementation.getDeclaredConstructors()) {
                // The other one takes the builder.
                if (constructor.getParameterCount() > 1) {
                    constructor.setAccessible(true);
                    return constructor;
                }
            }
            throw new IllegalStateException(implementation + " has no constructor that takes every field");
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException(type.getName() + " is not one of the concrete model classes", e);
        }
    }

    public Class<T> type() {
        return type;
    }

    public String name() {
        return type.getSimpleName();
    }

    /** The fields, as they are declared. */
    public List<Property> properties() {
        return properties;
    }

    public List<String> names() {
        return properties.stream().map(Property::name).toList();
    }

    /** The fields that go into the URL, in its order. */
    public List<Property> address() {
        return properties.stream()
                .filter(property -> property.place() == Property.Place.ADDRESS)
                .toList();
    }

    /** The field of this name, ignoring case and underscores. */
    public @Nullable Property find(String name) {
        Property exact = byName.get(name);
        return exact != null ? exact : byName.get(Spelling.loose(name));
    }

    /** The field of this name, as code spells it. */
    public @Nullable Property findExact(String name) {
        return byName.get(name);
    }

    /** The field that a key under {@code properties} stands for. ARM's own names mean something else there. */
    public @Nullable Property findWrapped(String name) {
        Property property = find(name);
        return property != null && property.isWrapped() ? property : null;
    }

    /** Whether the JSON has ARM's fields at the top and the rest under {@code properties}. */
    public boolean isEnveloped() {
        return enveloped;
    }

    public boolean isWrapper(String key) {
        return enveloped && (key.equals(WRAPPER) || Spelling.loose(key).equals(WRAPPER));
    }

    public boolean isResourceOrItsArgs() {
        return isOutput() ? Resource.class.isAssignableFrom(type) : ResourceArgs.class.isAssignableFrom(type);
    }

    /** Any other model is arguments. Asking this way round, a read of an output loads none of their classes. */
    public boolean isOutput() {
        return OutputType.class.isAssignableFrom(type);
    }

    /** The resource that this class is, or is the arguments of. */
    public Class<? extends Resource> resourceClass() {
        Class<?> resource = Resource.class.isAssignableFrom(type) ? type : counterpart();
        return resource.asSubclass(Resource.class);
    }

    /** The arguments of this class, which is a writable resource. */
    public Class<? extends Model> argsClass() {
        return counterpart().asSubclass(Model.class);
    }

    /** A resource and its arguments each name the other to their base class. */
    private Class<?> counterpart() {
        return (Class<?>) ((ParameterizedType) type.getGenericSuperclass()).getActualTypeArguments()[0];
    }

    public ResourceType resourceType() {
        ResourceType known = resourceType;
        if (known == null) {
            try {
                known = (ResourceType) resourceClass().getField("TYPE").get(null);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(name() + " has no resource type", e);
            }
            resourceType = known;
        }
        return known;
    }

    /** A model's values, in the order of {@link #properties()}. */
    public @Nullable Object[] valuesOf(Model model) {
        FieldReader reader = fieldReader;
        if (reader == null) {
            reader = new FieldReader(properties);
            fieldReader = reader;
        }
        return reader.read(model);
    }

    public KeyOrder keyOrder() {
        return keyOrder;
    }

    /** Room for a value of each field, at its {@link Property#slot()}. */
    public @Nullable Object[] newValues() {
        return new Object[properties.size() + 1];
    }

    /** Makes a model of immutable values, which must include each that {@linkplain Property#mustBeGiven must be given}. */
    public T create(@Nullable Object[] values, JsonObject unknown) {
        for (Property property : neverAbsent) {
            if (values[property.slot()] == null) {
                values[property.slot()] = property.fallback();
            }
        }
        values[unknownSlot] = unknown;
        try {
            return type.cast(constructor.newInstance(values));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + name(), e);
        }
    }

    /** Checks that these additional properties, once written, would be read as such again. */
    public void requireUnknown(JsonObject additional) {
        for (String key : additional.keySet()) {
            refuseKnown(key, find(key));
            if (!isWrapper(key)) {
                continue;
            }
            if (!key.equals(WRAPPER) || !(additional.get(key) instanceof JsonObject wrapped) || wrapped.isEmpty()) {
                throw new IllegalArgumentException("In the additional properties of " + name() + ", " + key
                        + " must be spelt " + WRAPPER + " and be a map with at least one entry");
            }
            wrapped.keySet().forEach(inner -> refuseKnown(WRAPPER + "." + inner, findWrapped(inner)));
        }
    }

    private void refuseKnown(String key, @Nullable Property property) {
        if (property != null) {
            throw new IllegalArgumentException(key + " cannot be an additional property of " + name()
                    + ", which knows it: set " + property.name() + " on the builder");
        }
    }
}
