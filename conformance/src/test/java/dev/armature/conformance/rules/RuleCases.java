package dev.armature.conformance.rules;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The cases that a common module keeps for its rules. They run here, because it has no models of its own. */
final class RuleCases {
    private static final ObjectMapper YAML = new YAMLMapper();
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern REPEATED_CHARACTER = Pattern.compile("<(\\d+) (.)>");

    static final RuleCases BATCH = new RuleCases("batch-common");
    static final RuleCases FLEET = new RuleCases("containerservice-common");

    /** @param type the simple name of the class that reads the JSON */
    record Base(String type, ObjectNode json) {}

    private final Map<String, Base> bases;
    private final List<RuleCase> cases = new ArrayList<>();

    private RuleCases(String module) {
        Path folder = Path.of("..", module, "src/test/rules");
        Path basesFile = folder.resolve("bases.yaml");
        try (Stream<Path> files = Files.list(folder)) {
            bases = YAML.readValue(basesFile.toFile(), new TypeReference<Map<String, Base>>() {});
            for (Path file :
                    files.filter(each -> !each.equals(basesFile)).sorted().toList()) {
                cases.addAll(List.of(YAML.readValue(file.toFile(), RuleCase[].class)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<RuleCase> all() {
        return cases;
    }

    Base base(String name) {
        return bases.get(name);
    }

    ObjectNode tripping(RuleCase one) {
        return arguments(one, one.base(), one.trips());
    }

    ObjectNode passing(RuleCase one) {
        return arguments(one, one.passesOn(), one.passes());
    }

    /** A copy with a value at a path of names and indexes. Missing parents are made. */
    static ObjectNode with(ObjectNode json, String path, JsonNode value) {
        JsonPointer pointer =
                JsonPointer.compile("/" + path.replaceAll("[.\\[]", "/").replace("]", ""));
        ObjectNode copy = json.deepCopy();
        copy.withObject(pointer.head()).set(pointer.last().getMatchingProperty(), value);
        return copy;
    }

    private ObjectNode arguments(RuleCase one, String base, JsonNode value) {
        ObjectNode json = base(base).json();
        for (Map.Entry<String, JsonNode> given : one.given().entrySet()) {
            json = with(json, given.getKey(), expanded(given.getValue()));
        }
        return with(json, one.field(), expanded(value));
    }

    /** The value, with its long texts, lists and maps written out. */
    private static JsonNode expanded(JsonNode value) {
        if (value.has("times")) {
            return repeated(value);
        }
        if (value.isObject()) {
            ObjectNode object = JSON.createObjectNode();
            value.properties().forEach(member -> object.set(expanded(member.getKey()), expanded(member.getValue())));
            return object;
        }
        if (value.isArray()) {
            ArrayNode array = JSON.createArrayNode();
            value.forEach(item -> array.add(expanded(item)));
            return array;
        }
        return value.isTextual() ? JSON.getNodeFactory().textNode(expanded(value.asText())) : value;
    }

    private static String expanded(String text) {
        return REPEATED_CHARACTER.matcher(text).replaceAll(run -> run.group(2).repeat(Integer.parseInt(run.group(1))));
    }

    private static JsonNode repeated(JsonNode recipe) {
        ArrayNode items = JSON.createArrayNode();
        ObjectNode entries = JSON.createObjectNode();
        int first = recipe.path("from").asInt(1);
        for (int number = first; number < first + recipe.get("times").asInt(); number++) {
            if (recipe.has("item")) {
                items.add(numbered(recipe.get("item"), number));
            } else {
                entries.setAll((ObjectNode) numbered(recipe.get("entry"), number));
            }
        }
        return recipe.has("item") ? items : entries;
    }

    private static JsonNode numbered(JsonNode template, int number) {
        try {
            return JSON.readTree(template.toString().replaceAll("\"#\"|#", String.valueOf(number)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
