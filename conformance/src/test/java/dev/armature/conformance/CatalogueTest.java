package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.OutputType;
import dev.armature.core.Resource;
import dev.armature.core.ResourceType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the classes against model.json, the list of every type and field in the two first versions. */
@EnabledIfSystemProperty(named = "armature.shared", matches = ".+")
class CatalogueTest {
    private static final JsonNode CATALOGUE = Reference.tree(Reference.path("model.json"));
    private static final Map<String, String> BOXED = Map.of("int", "Integer", "boolean", "Boolean");

    static List<Class<? extends Model>> models() {
        return ModelClasses.models().stream()
                .filter(ModelClasses::isOfFirstRelease)
                .toList();
    }

    static List<Class<? extends OpenEnum>> enums() {
        return ModelClasses.enums().stream()
                .filter(ModelClasses::isOfFirstRelease)
                .toList();
    }

    @Test
    void noTypeIsMissingExtraOrInAnotherPackage() {
        assertThat(models().stream().map(Class::getName)).containsExactlyInAnyOrderElementsOf(names("classes"));
        assertThat(enums().stream().map(Class::getName)).containsExactlyInAnyOrderElementsOf(names("enums"));
    }

    @ParameterizedTest
    @MethodSource("models")
    void noFieldIsMissingExtraOrMistyped(Class<? extends Model> type) {
        Map<String, String> expected = new TreeMap<>();
        entry(type)
                .get("fields")
                .forEach(field -> expected.put(field.get("name").asText(), javaType(type, field)));
        Map<String, String> actual = new TreeMap<>();
        ModelClasses.fields(type)
                .forEach((name, accessor) -> actual.put(
                        name, accessor.getGenericReturnType().getTypeName().replaceAll("\\w+\\.", "")));

        assertThat(actual).isEqualTo(expected);
        assertThat(type.getSuperclass().getSimpleName())
                .isEqualTo(entry(type).get("base").asText().replaceFirst("^Resource$", "WritableResource"));
    }

    @ParameterizedTest
    @MethodSource("models")
    void everyFieldIsWrittenInItsPlaceUnderItsWireName(Class<? extends Model> type) {
        Set<String> expected = new TreeSet<>();
        for (JsonNode field : entry(type).get("fields")) {
            String place = field.path("place").asText();
            String key = field.path("wireName").asText(field.get("name").asText());
            if (!place.equals("address")) {
                expected.add(place.equals("properties") ? "properties." + key : key);
            }
        }
        Set<String> written = new TreeSet<>();
        for (int seed = 0; seed < 20; seed++) {
            JsonNode json = Reference.tree(new RandomModels(seed).next(type).toJson());
            json.fieldNames().forEachRemaining(written::add);
            json.path("properties").fieldNames().forEachRemaining(key -> written.add("properties." + key));
        }
        written.removeAll(RandomModels.UNKNOWN_KEYS);

        assertThat(written).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("enums")
    void anEnumHasItsValues(Class<? extends OpenEnum> type) {
        assertThat(ModelClasses.values(type))
                .map(OpenEnum::wireValue)
                .isEqualTo(
                        texts(CATALOGUE.get("enums").get(type.getSimpleName()).get("values")));
    }

    @Test
    void aResourceHasItsTypeTokenAndAliases() {
        var resources =
                models().stream().filter(Resource.class::isAssignableFrom).toList();

        assertThat(resources).hasSize(CATALOGUE.get("resources").size()).allSatisfy(resource -> {
            JsonNode expected = CATALOGUE.get("resources").get(resource.getSimpleName());
            ResourceType type = ModelClasses.resourceType(resource);
            assertThat(type.armType()).isEqualTo(expected.get("armType").asText());
            assertThat(type.apiVersion()).isEqualTo(expected.get("apiVersion").asText());
            assertThat(type.token()).isEqualTo(expected.get("token").asText());
            assertThat(type.aliases()).isEqualTo(texts(expected.get("aliases")));
        });
    }

    private static String javaType(Class<?> owner, JsonNode field) {
        String type = field.get("type").asText();
        boolean certain = !OutputType.class.isAssignableFrom(owner)
                && (field.path("required").asBoolean() || field.has("default"));
        boolean emptyWhenAbsent = type.endsWith(">") && !field.has("emptyDiffersFromAbsent");
        return certain || emptyWhenAbsent ? type : "Optional<" + BOXED.getOrDefault(type, type) + ">";
    }

    private static JsonNode entry(Class<?> type) {
        return CATALOGUE.get("classes").get(type.getSimpleName());
    }

    private static List<String> names(String section) {
        return CATALOGUE
                .get(section)
                .propertyStream()
                .map(entry -> entry.getValue().get("package").asText() + "." + entry.getKey())
                .toList();
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
