package dev.armature.conformance;

import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.ResourceType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the models and enums of every version, and reaches them through their public methods alone. */
final class ModelClasses {
    private static final List<Class<?>> PUBLIC_CLASSES = Stream.concat(
                    Stream.of(PublishedModule.CORE), PublishedModule.versions().stream())
            .flatMap(module -> module.publicTypes().stream())
            .toList();

    private ModelClasses() {}

    /** Every model class but the base classes. */
    static List<Class<? extends Model>> models() {
        return subclassesOf(Model.class);
    }

    static List<Class<? extends Resource>> resourcesOf(PublishedModule version) {
        return subclassesOf(Resource.class).stream()
                .filter(type -> version.holds(type.getName()))
                .toList();
    }

    static List<Class<? extends OpenEnum>> enums() {
        return subclassesOf(OpenEnum.class);
    }

    /** Whether a class is in the core or in one of the two versions that 0.1.0 had. */
    static boolean isOfFirstRelease(Class<?> type) {
        return Stream.of(
                        PublishedModule.CORE,
                        PublishedModule.BATCH_2024_07_01,
                        PublishedModule.FLEET_2024_02_02_PREVIEW)
                .anyMatch(module -> module.holds(type.getName()));
    }

    /** The public class of a model, whose own class is the generated one. */
    static Class<? extends Model> typeOf(Model model) {
        return model.getClass().getSuperclass().asSubclass(Model.class);
    }

    /** The accessors by field name: every method without parameters that the generated class implements. */
    static SortedMap<String, Method> fields(Class<?> type) {
        SortedMap<String, Method> fields = new TreeMap<>();
        for (Method method : type.getMethods()) {
            String name = method.getName();
            boolean isField = Modifier.isAbstract(method.getModifiers())
                    ? !name.equals("toBuilder")
                    : method.getDeclaringClass() == type && isOverridden(method);
            if (isField) {
                fields.put(
                        name.startsWith("find") ? Character.toLowerCase(name.charAt(4)) + name.substring(5) : name,
                        method);
            }
        }
        return fields;
    }

    /** The class of arguments that is named after a resource or a part of one. */
    static Optional<Class<?>> argumentsOf(Class<?> output) {
        String name = output.getName().replace(".outputs.", ".inputs.").replaceFirst("(Response)?$", "Args");
        return PUBLIC_CLASSES.stream()
                .filter(type -> type.getName().equals(name))
                .findFirst();
    }

    /** The static methods that make a model of a few values. */
    static Stream<Method> factories(Class<?> type) {
        return Stream.of(type.getMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers()) && method.getReturnType() == type)
                .filter(method -> !method.getName().equals("fromJson"));
    }

    /** A model and all those beneath it. */
    static Stream<Model> within(Object value) {
        if (value instanceof Model model) {
            Stream<Object> children = fields(typeOf(model)).values().stream().map(field -> call(field, model));
            return Stream.concat(Stream.of(model), children.flatMap(ModelClasses::within));
        }
        if (value instanceof Optional<?> optional) {
            return optional.stream().flatMap(ModelClasses::within);
        }
        if (value instanceof Map<?, ?> map) {
            return within(map.values());
        }
        return value instanceof Collection<?> items ? items.stream().flatMap(ModelClasses::within) : Stream.empty();
    }

    /** An id that suits a resource class, or the class of its arguments. */
    static ResourceId idFor(Class<?> type) {
        ResourceId id = ResourceId.resourceGroup("subscription", "group");
        // The first slash belongs to the provider's namespace.
        for (String level : resourceType(type).armType().split("(?<!\\.\\w{1,30})/", -1)) {
            id = id.child(level, "name");
        }
        return id;
    }

    static ResourceType resourceType(Class<?> type) {
        try {
            return (ResourceType) Class.forName(type.getName().replaceFirst("Args$", ""))
                    .getField("TYPE")
                    .get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(type + " has no TYPE", e);
        }
    }

    static Model fromBody(Class<?> type, ResourceId id, String body) {
        return (Model) call(method(type, "fromJson", ResourceId.class, String.class), null, id, body);
    }

    static OpenEnum of(Class<?> type, String text) {
        return (OpenEnum) call(method(type, "of", String.class), null, text);
    }

    @SuppressWarnings("unchecked")
    static List<OpenEnum> values(Class<?> type) {
        return (List<OpenEnum>) call(method(type, "values"), null);
    }

    static Method method(Class<?> type, String name, Class<?>... parameters) {
        try {
            return type.getMethod(name, parameters);
        } catch (NoSuchMethodException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    static Object call(Method method, Object target, Object... arguments) {
        try {
            // A builder's public methods are declared by a class that is not public.
            method.setAccessible(true);
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw new AssertionError(method + " failed", e.getCause());
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private static boolean isOverridden(Method method) {
        Class<?> type = method.getDeclaringClass();
        Class<?> generated = PublishedModule.load(type.getPackageName() + ".Immutable" + type.getSimpleName());
        return method.getParameterCount() == 0
                && method(generated, method.getName()).getDeclaringClass() == generated;
    }

    private static <T> List<Class<? extends T>> subclassesOf(Class<T> base) {
        List<Class<? extends T>> found = new ArrayList<>();
        for (Class<?> type : PUBLIC_CLASSES) {
            if (base.isAssignableFrom(type) && type.getPackage() != base.getPackage()) {
                found.add(type.asSubclass(base));
            }
        }
        return found;
    }
}
