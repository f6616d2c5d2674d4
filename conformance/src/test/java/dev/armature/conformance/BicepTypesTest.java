package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.armature.core.InputArgs;
import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.Resource;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.marks.ArgsMarks.Required;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Holds the newer versions against Microsoft's Bicep types: every class, field, type, required flag and enum value, in
 * both directions.
 */
@EnabledIfSystemProperty(named = "armature.shared", matches = ".+")
class BicepTypesTest {
    private static final int REQUIRED = 1;
    private static final int READ_ONLY = 2;

    private final Set<Class<?>> reached = new HashSet<>();
    private final Set<String> differences = new TreeSet<>();
    private JsonNode types;

    @Test
    void fleets() {
        compare(PublishedModule.FLEET_2026_06_01, "fleet-2026-06-01");

        assertThat(differences)
                .containsExactly(
                        // It holds only read-only fields.
                        "AutoUpgradeProfileArgs.properties.autoUpgradeProfileStatus is theirs alone",
                        // Bicep has no type for bytes.
                        "FleetCredentialResultResponse.value is their AnyType",
                        // A list of ids, which is written as their map.
                        "ManagedServiceIdentityArgs.userAssignedIdentities is their ObjectType",
                        "Microsoft.ContainerService/fleets/managedNamespaces is theirs alone",
                        // They mark it read-only, and yet a Custom selection is made of nothing else.
                        "NodeImageVersionArgs.version is ours alone");
    }

    @Test
    void pools() {
        compare(PublishedModule.BATCH_2025_06_01, "batch-2025-06-01");
        differences.removeIf(difference -> difference.matches("Microsoft.Batch/batchAccounts(/\\w+)* is theirs alone"));

        // A list of ids, which is written as their map.
        assertThat(differences).containsExactly("BatchPoolIdentityArgs.userAssignedIdentities is their ObjectType");
    }

    private void compare(PublishedModule version, String file) {
        types = Reference.tree(Reference.path("spec/bicep-types/" + file + ".json"));
        List<Class<? extends Resource>> resources = ModelClasses.resourcesOf(version);
        for (JsonNode type : types) {
            if (is(type, "ResourceType")) {
                resource(type, resources);
            } else if (is(type, "ResourceFunctionType")
                    && resources.stream()
                            .anyMatch(resource -> armType(resource)
                                    .equals(type.get("resourceType").asText()))) {
                action(version, type);
            }
        }
        version.publicTypes().stream()
                .filter(type -> Model.class.isAssignableFrom(type) || OpenEnum.class.isAssignableFrom(type))
                // Bicep has no patches. Another test holds them to their resources' arguments.
                .filter(type -> !reached.contains(type) && !type.getName().endsWith("PatchArgs"))
                .forEach(type -> differences.add(type.getSimpleName() + " is ours alone"));
    }

    private void resource(JsonNode type, List<Class<? extends Resource>> resources) {
        String name = type.get("name").asText();
        for (Class<? extends Resource> resource : resources) {
            if (name.equals(armType(resource) + "@"
                    + ModelClasses.resourceType(resource).apiVersion())) {
                object(resource, at(type, "body"));
                ModelClasses.argumentsOf(resource).ifPresent(args -> object(args, at(type, "body")));
                return;
            }
        }
        differences.add(name.replaceFirst("@.*", "") + " is theirs alone");
    }

    private void action(PublishedModule version, JsonNode action) {
        if (action.has("input")) {
            JsonNode item =
                    at(at(at(action, "input").get("properties").elements().next(), "type"), "itemType");
            object(
                    PublishedModule.load(version.rootPackage() + ".inputs."
                            + item.get("name").asText() + "Args"),
                    item);
        }
        JsonNode output = at(action, "output");
        if (!output.get("properties").has("properties")) {
            object(
                    PublishedModule.load(version.rootPackage() + ".outputs."
                            + output.get("name").asText().replace("Response", "") + "Response"),
                    output);
        }
    }

    private void object(Class<?> type, JsonNode object) {
        if (!reached.add(type)) {
            return;
        }
        boolean isInput = InputArgs.class.isAssignableFrom(type);
        Map<String, JsonNode> theirs = new TreeMap<>();
        object.get("properties").properties().forEach(entry -> theirs.put(entry.getKey(), entry.getValue()));
        Schema<?> schema = Schema.of(type.asSubclass(Model.class));
        if (schema.isEnveloped()) {
            at(theirs.remove("properties"), "type")
                    .get("properties")
                    .properties()
                    .forEach(entry -> theirs.put("properties." + entry.getKey(), entry.getValue()));
            theirs.keySet().removeAll(isInput ? List.of("apiVersion", "name") : List.of("apiVersion"));
        }
        theirs.values().removeIf(property -> isInput && has(property, READ_ONLY));
        Map<String, Method> accessors = ModelClasses.fields(type);
        for (Property field : schema.properties()) {
            if (field.place() == Property.Place.ADDRESS) {
                continue;
            }
            String place = type.getSimpleName() + "." + field.name();
            JsonNode property = theirs.remove((field.isWrapped() ? "properties." : "") + field.wireName());
            if (property == null) {
                differences.add(place + " is ours alone");
                continue;
            }
            boolean required = field.mustBeGiven()
                    || field.mark(Required.class) != null
                    || (field.type().kind() == ValueType.Kind.SECRET && !field.isOptional());
            if (isInput && required != has(property, REQUIRED)) {
                differences.add(place + (required ? " is required by us alone" : " is required by them alone"));
            }
            value(place, accessors.get(field.name()).getGenericReturnType(), at(property, "type"));
        }
        theirs.keySet().forEach(name -> differences.add(type.getSimpleName() + "." + name + " is theirs alone"));
    }

    private void value(String place, Type ours, JsonNode theirs) {
        if (ours instanceof ParameterizedType generic) {
            Type inner = generic.getActualTypeArguments()[generic.getActualTypeArguments().length - 1];
            String link = generic.getRawType() == List.class ? "itemType" : "additionalProperties";
            if (generic.getRawType() == Optional.class || theirs.has(link)) {
                value(place, inner, generic.getRawType() == Optional.class ? theirs : at(theirs, link));
            } else {
                differences.add(place + " is their " + theirs.get("$type").asText());
            }
            return;
        }
        Class<?> type = (Class<?>) ours;
        if (Model.class.isAssignableFrom(type) && is(theirs, "ObjectType")) {
            object(type, theirs);
        } else if (OpenEnum.class.isAssignableFrom(type)) {
            reached.add(type);
            Set<String> values = ModelClasses.values(type).stream()
                    .map(OpenEnum::wireValue)
                    .collect(Collectors.toCollection(TreeSet::new));
            if (!values.equals(literals(theirs))) {
                differences.add(place + " has " + values + ", and theirs " + literals(theirs));
            }
        } else if (!is(theirs, kindOf(type)) && !(place.endsWith(".type") && is(theirs, "StringLiteralType"))) {
            differences.add(place + " is their " + theirs.get("$type").asText());
        }
    }

    private static String kindOf(Class<?> type) {
        return switch (type.getSimpleName()) {
            case "Integer", "int" -> "IntegerType";
            case "Boolean" -> "BooleanType";
            case "JsonObject", "Object" -> "AnyType";
            case "String", "Secret", "Instant", "Duration", "ResourceId" -> "StringType";
            default -> "ObjectType";
        };
    }

    private Set<String> literals(JsonNode type) {
        Stream<JsonNode> members =
                is(type, "UnionType") ? type.get("elements").valueStream().map(this::follow) : Stream.of(type);
        return members.filter(member -> member.has("value"))
                .map(member -> member.get("value").asText())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private JsonNode at(JsonNode owner, String link) {
        return follow(owner.get(link));
    }

    private JsonNode follow(JsonNode reference) {
        return types.get(Integer.parseInt(reference.get("$ref").asText().substring(2)));
    }

    private static String armType(Class<?> resource) {
        return ModelClasses.resourceType(resource).armType();
    }

    private static boolean is(JsonNode type, String kind) {
        return type.get("$type").asText().equals(kind);
    }

    private static boolean has(JsonNode property, int flag) {
        return (property.get("flags").asInt() & flag) != 0;
    }
}
