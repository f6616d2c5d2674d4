package dev.armature.conformance;

import static dev.armature.conformance.ModelClasses.call;
import static dev.armature.conformance.ModelClasses.method;

import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.Secret;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/** Builds any model from a seed, through its public builder, with awkward values and a secret in every place for one. */
final class RandomModels {
    /** Part of every value that must never be shown. */
    static final String PLANTED = "planted-secret";

    /** Where unknown properties are written, with the wrapper that may hold them. */
    static final Set<String> UNKNOWN_KEYS = Set.of("novelty", "properties", "properties.wrappedNovelty");

    private static final String SIGNED_URL = "https://files.example/f?sp=r&sig=" + PLANTED + "&se=2031";
    private static final int DEEPEST = 7;
    private static final Set<String> SENSITIVE = Set.of("commandLine", "protectedSettings");
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "plain",
            "null",
            "true",
            "12",
            "a.b[0]",
            "\"quoted\\\"",
            "two\r\nlines\t",
            "\0\177",
            "é漢\uD83D\uDE80",
            "</script>",
            "[parameters('x')]");
    private static final List<String> KEYS = List.of(
            "cost.centre",
            "Name",
            "name",
            "snake_case",
            "snakeCase",
            "properties",
            "value",
            "/a/b",
            "é",
            " ",
            SIGNED_URL);

    private final Random random;
    private final List<String> ownKeys;
    private final List<Runnable> tamperings = new ArrayList<>();

    private boolean writable;

    RandomModels(long seed) {
        this(seed, List.of());
    }

    /** Uses these, if there are any, for the keys of maps and the names of unknown properties. */
    RandomModels(long seed, List<String> ownKeys) {
        this.ownKeys = ownKeys;
        // Neighbouring seeds start alike unless they are spread.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** From now on, an output has every field that its arguments require. */
    RandomModels writable() {
        writable = true;
        return this;
    }

    <T extends Model> T next(Class<T> type) {
        return type.cast(model(type, 0));
    }

    /** Empties every list and map that was handed to a builder or to {@code JsonObject.of}. */
    void tamperWithInputs() {
        tamperings.forEach(Runnable::run);
    }

    private Object model(Class<?> type, int depth) {
        Object builder = call(method(type, "builder"), null);
        ModelClasses.fields(type).forEach((name, accessor) -> {
            Class<?> declared = accessor.getReturnType();
            boolean mayBeUnset = declared == Optional.class || declared == List.class || declared == Map.class;
            Optional<Object> identifying = identifying(type, name);
            if (identifying.isPresent()) {
                set(builder, name, accessor, declared == Optional.class ? identifying : identifying.get());
            } else if (!mayBeUnset || isNeededForArguments(type, name) || (depth < DEEPEST && random.nextInt(4) > 0)) {
                boolean secret = SENSITIVE.contains(name)
                        || (name.equals("value") && type.getSimpleName().startsWith("EnvironmentSetting"));
                set(builder, name, accessor, value(accessor.getGenericReturnType(), secret, depth + 1));
            }
        });
        if (random.nextInt(3) == 0) {
            call(
                    method(builder.getClass(), "additionalProperties", JsonObject.class),
                    builder,
                    unknownProperties(type));
        }
        return call(method(builder.getClass(), "build"), builder);
    }

    private boolean isNeededForArguments(Class<?> type, String name) {
        return writable
                && ModelClasses.argumentsOf(type)
                        .map(args -> ModelClasses.fields(args).get(name))
                        .filter(field -> !Set.of(Optional.class, List.class, Map.class, Secret.class)
                                .contains(field.getReturnType()))
                        .isPresent();
    }

    /** The fields that say which resource this is, and so cannot be just anything. */
    private static Optional<Object> identifying(Class<?> type, String name) {
        if (Resource.class.isAssignableFrom(type) && (name.equals("id") || name.equals("type"))) {
            ResourceId id = ModelClasses.idFor(type);
            return Optional.of(name.equals("id") ? id : id.armType());
        }
        boolean address =
                ResourceArgs.class.isAssignableFrom(type) && name.endsWith("Name") && !name.equals("displayName");
        return address ? Optional.of(name + "-1") : Optional.empty();
    }

    private static void set(Object builder, String name, Method accessor, Object value) {
        Class<?> parameter = accessor.getReturnType() == List.class ? Iterable.class : accessor.getReturnType();
        call(method(builder.getClass(), name, parameter), builder, value);
    }

    private Object value(Type type, boolean secret, int depth) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            Supplier<Object> item = () -> value(arguments[arguments.length - 1], secret, depth);
            return generic.getRawType() == Optional.class
                    ? Optional.of(item.get())
                    : generic.getRawType() == List.class ? list(item) : map(item);
        }
        Class<?> plain = (Class<?>) type;
        if (Model.class.isAssignableFrom(plain)) {
            return model(plain, depth);
        }
        if (OpenEnum.class.isAssignableFrom(plain)) {
            return random.nextInt(4) == 0 ? ModelClasses.of(plain, "brandNew") : pick(ModelClasses.values(plain));
        }
        return switch (plain.getSimpleName()) {
            case "String" -> text(secret);
            case "Secret" -> Secret.of(text(true));
            case "int", "Integer" -> pick(List.of(0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, random.nextInt()));
            case "boolean", "Boolean" -> random.nextBoolean();
            case "Instant" -> Instant.ofEpochSecond(random.nextInt(), pick(List.of(0, 500_000_000, 123_456_789)));
            case "Duration" -> Duration.ofSeconds(pick(List.of(0, 900, random.nextInt())), pick(List.of(0, 100)));
            case "JsonObject" -> JsonObject.of(map(() -> json(secret, 1)));
            case "Object" -> Optional.ofNullable(json(secret, 0)).orElse("not null");
            default -> throw new AssertionError("No random value for " + type);
        };
    }

    private JsonObject unknownProperties(Class<?> type) {
        Map<String, Object> unknown = new LinkedHashMap<>();
        unknown.put(ownKeyOr("novelty"), json(true, 0));
        if ((Resource.class.isAssignableFrom(type) || ResourceArgs.class.isAssignableFrom(type))
                && random.nextBoolean()) {
            unknown.put("properties", Map.of(ownKeyOr("wrappedNovelty"), text(true)));
        }
        tamperings.add(unknown::clear);
        return JsonObject.of(unknown);
    }

    private Object json(boolean secret, int depth) {
        return switch (random.nextInt(depth < 3 ? 7 : 4)) {
            case 0 ->
                pick(List.of(
                        7, Long.MIN_VALUE, 0.1, new BigDecimal("0.12345678901234567890123"), BigInteger.TEN.pow(30)));
            case 1 -> random.nextBoolean() ? null : random.nextBoolean();
            case 2, 3 -> text(secret);
            case 4 -> list(() -> json(secret, depth + 1));
            default -> map(() -> json(secret, depth + 1));
        };
    }

    private String text(boolean secret) {
        if (secret) {
            return pick(TEXTS) + PLANTED;
        }
        return random.nextInt(8) == 0 ? SIGNED_URL : pick(TEXTS);
    }

    /** With no repeats, since a list of identities is a set of keys on the wire. */
    private List<Object> list(Supplier<Object> item) {
        List<Object> list = new ArrayList<>();
        for (int i = random.nextInt(3); i > 0; i--) {
            Object next = item.get();
            if (!list.contains(next)) {
                list.add(next);
            }
        }
        tamperings.add(list::clear);
        return list;
    }

    private Map<String, Object> map(Supplier<Object> item) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = random.nextInt(4); i > 0; i--) {
            map.put(ownKeyOr(pick(KEYS)), item.get());
        }
        tamperings.add(map::clear);
        return map;
    }

    private String ownKeyOr(String usual) {
        return ownKeys.isEmpty() ? usual : pick(ownKeys);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
