package dev.armature.files.internal.export;

import static dev.armature.files.internal.export.JavaLiterals.INDENT;
import static dev.armature.files.internal.export.JavaLiterals.call;
import static dev.armature.files.internal.export.JavaLiterals.literal;

import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.path.FieldPath;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes resources as a class that builds them. */
public final class JavaWriter {
    private static final int MOST_IN_MAP_OF = 10;

    /** In characters. Past this, resources go into nested classes, as a class file holds only 65,535 constants. */
    private static final int LONGEST_CLASS = 200_000;

    private static final String ONLY_IF_ABSENT =
            "\n    /** Its file makes this only if it does not exist, which arguments cannot say. */";
    private static final String ENV = """

                private static String env(String name) {
                    return %s.requireNonNull(System.getenv(name), "Set the environment variable " + name);
                }
            """;

    private static final String TEXTS = """

                private static %1$s<String, String> texts(String json) {
                    %1$s<String, String> texts = new %2$s<>();
                    %3$s.parse(json).forEach((key, value) -> texts.put(key, String.valueOf(value)));
                    return texts;
                }
            """;

    private final Identifiers inputs = new Identifiers();
    private final Map<String, String> imports = new HashMap<>();
    private final Set<String> helpers = new TreeSet<>();

    private JavaWriter() {}

    public static String write(List<ExportedResource> resources) {
        JavaWriter writer = new JavaWriter();
        List<List<Factory>> parts = writer.factoriesInParts(resources);
        StringBuilder members =
                new StringBuilder(parts.size() == 1 ? writer.classBody(parts.get(0)) : writer.nestedClasses(parts));
        writer.helpers.forEach(members::append);
        return writer.imports.values().stream()
                        .sorted()
                        .map(name -> "import " + name + ";\n")
                        .collect(Collectors.joining())
                + "\npublic final class Infra {\n    private Infra() {}\n\n" + members + "}\n";
    }

    /** A method that builds one resource. */
    private record Factory(String name, String code) {}

    private List<List<Factory>> factoriesInParts(List<ExportedResource> resources) {
        Identifiers methods = new Identifiers();
        List<List<Factory>> parts = new ArrayList<>();
        parts.add(new ArrayList<>());
        int length = 0;
        for (ExportedResource resource : resources) {
            if (length > LONGEST_CLASS) {
                parts.add(new ArrayList<>());
                length = 0;
            }
            Factory factory = factory(resource, methods);
            parts.get(parts.size() - 1).add(factory);
            length += factory.code.length();
        }
        return parts;
    }

    private Factory factory(ExportedResource resource, Identifiers methods) {
        Schema<?> schema = Schema.of(resource.args());
        String name = methods.fresh(resource.label() + " " + schema.name());
        String code = "\n    public static %s %s() {\n        return %s;\n    }\n"
                .formatted(name(schema.type()), name, model(resource, FieldPath.root(schema), resource.args(), INDENT));
        return new Factory(name, resource.onlyIfAbsent() ? ONLY_IF_ABSENT + code : code);
    }

    private String classBody(List<Factory> factories) {
        String calls = factories.stream().map(factory -> factory.name + "()").collect(Collectors.joining(", "));
        return methodAll("return " + name(List.class) + ".of(" + calls + ");")
                + factories.stream().map(Factory::code).collect(Collectors.joining());
    }

    private String nestedClasses(List<List<Factory>> parts) {
        StringBuilder statements = new StringBuilder("%s<%s<?>> all = new %s<>();\n"
                .formatted(name(List.class), name(ResourceArgs.class), name(ArrayList.class)));
        StringBuilder classes = new StringBuilder();
        for (int i = 1; i <= parts.size(); i++) {
            statements.append(INDENT).append("all.addAll(Part").append(i).append(".all());\n");
            classes.append("\n    public static final class Part").append(i).append(" {\n");
            classes.append(classBody(parts.get(i - 1)).replaceAll("(?m)^(?=.)", "    "))
                    .append("    }\n");
        }
        return methodAll(statements + INDENT + "return " + name(List.class) + ".copyOf(all);") + classes;
    }

    private String methodAll(String statements) {
        return "    public static %s<%s<?>> all() {\n        %s\n    }\n"
                .formatted(name(List.class), name(ResourceArgs.class), statements);
    }

    private String model(ExportedResource resource, FieldPath at, Model model, String indent) {
        String inner = indent + INDENT;
        List<String> calls = new ArrayList<>();
        for (Property field : Schema.of(model).properties()) {
            Object value = field.statedValueIn(model);
            if (value != null
                    && (!value.equals(field.fallback())
                            || value instanceof Secret
                            || resource.isWithheld(at.field(field), value))) {
                calls.add(field.name() + "(" + value(resource, at.field(field), value, inner) + ")");
            }
        }
        JsonObject unknown = model.additionalProperties();
        if (!unknown.isEmpty()) {
            boolean secure = resource.securePaths().stream().anyMatch(at.unknown()::holds);
            String json = secure
                    ? typed(JsonObject.class, env(resource, at.unknown()))
                    : value(resource, at.unknown(), unknown, inner);
            calls.add("additionalProperties(" + json + ")");
        }
        calls.add("build()");
        boolean brief = calls.size() <= 2
                && !calls.get(0).contains("\n")
                && !calls.get(0).contains(".builder()");
        return name(Schema.of(model).type()) + ".builder()"
                + calls.stream()
                        .map(call -> (brief ? "" : "\n" + inner) + "." + call)
                        .collect(Collectors.joining());
    }

    private String value(ExportedResource resource, FieldPath at, Object value, String indent) {
        boolean withheld = resource.isWithheld(at, value);
        if (at.type().kind() == ValueType.Kind.ANY) {
            return anyJson(withheld ? env(resource, at) : literal(JsonText.of(value), indent), value);
        } else if (withheld) {
            return typed(at.type().javaType(), env(resource, at));
        } else if (value instanceof Model model) {
            return model(resource, at, model, indent);
        } else if (value instanceof JsonObject json) {
            return typed(JsonObject.class, literal(json.toJson(), indent));
        } else if (value instanceof List<?> items) {
            String inner = items.size() > 1 ? indent + INDENT : indent;
            return call(
                    name(List.class) + ".of",
                    IntStream.range(0, items.size()).mapToObj(i -> value(resource, at.item(i), items.get(i), inner)),
                    indent);
        } else if (value instanceof Map<?, ?> entries) {
            return map(resource, at, entries, indent);
        }
        return scalar(at.type().javaType(), value, indent);
    }

    /** A builder takes free-form JSON of any shape as plain values, and only an object can be parsed. */
    private String anyJson(String codeOfJson, Object value) {
        if (value instanceof JsonObject) {
            return typed(JsonObject.class, codeOfJson);
        }
        return typed(JsonObject.class, "\"{\\\"value\\\":\" + " + codeOfJson + " + \"}\"") + ".get(\"value\")";
    }

    private String map(ExportedResource resource, FieldPath at, Map<?, ?> entries, String indent) {
        Stream<String> pairs = entries.entrySet().stream()
                .map(entry -> literal((String) entry.getKey(), indent) + ", "
                        + value(resource, at.key((String) entry.getKey()), entry.getValue(), indent + INDENT));
        if (entries.size() <= MOST_IN_MAP_OF) {
            return call(name(Map.class) + ".of", pairs, indent);
        }
        return call(
                name(Map.class) + ".ofEntries", pairs.map(pair -> name(Map.class) + ".entry(" + pair + ")"), indent);
    }

    private String scalar(Class<?> type, Object value, String indent) {
        if (value instanceof Number || value instanceof Boolean) {
            return value.toString();
        } else if (value instanceof Duration time
                && time.equals(Duration.ofMinutes(time.toMinutes()))
                && time.abs().toMinutes() <= Integer.MAX_VALUE) {
            return name(type) + ".ofMinutes(" + time.toMinutes() + ")";
        }
        for (Field constant : value instanceof OpenEnum ? type.getFields() : new Field[0]) {
            try {
                if (value.equals(constant.get(null))) {
                    return name(type) + "." + constant.getName();
                }
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
        return typed(type, literal(value.toString(), indent));
    }

    /** The code that makes a value of this type out of the code for its text. */
    private String typed(Class<?> type, String text) {
        return switch (ValueType.of(type).kind()) {
            case TEXT -> text;
            case INTEGER -> "Integer.parseInt(" + text + ")";
            case FLAG -> "Boolean.parseBoolean(" + text + ")";
            case SECRET, ENUM -> name(type) + ".of(" + text + ")";
            case TIME, DURATION, ID, OBJECT -> name(type) + ".parse(" + text + ")";
            default -> {
                helpers.add(TEXTS.formatted(name(Map.class), name(HashMap.class), name(JsonObject.class)));
                yield "texts(" + text + ")";
            }
        };
    }

    private String env(ExportedResource resource, FieldPath at) {
        helpers.add(ENV.formatted(name(Objects.class)));
        return "env(\""
                + inputs.input(resource, at).replaceAll("(?<=.)[A-Z]", "_$0").toUpperCase(Locale.ROOT) + "\")";
    }

    /** The simple name, unless a class of another version has taken it. */
    private String name(Class<?> type) {
        String imported = imports.computeIfAbsent(type.getSimpleName(), simple -> type.getName());
        return imported.equals(type.getName()) ? type.getSimpleName() : type.getName();
    }
}
