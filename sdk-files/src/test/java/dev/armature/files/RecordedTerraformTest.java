package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.armature.core.Validation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the reader against what the real provider planned, stored and sent. */
class RecordedTerraformTest extends FileTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** To update a fleet resource, the provider sends back what it has read. */
    private static final String ECHOED = "/(id|name|type|eTag|properties/provisioningState)";

    @Test
    void ourBodyIsWhatTheProviderSent() throws IOException {
        List<Path> requests = recorded(".bodies/");
        for (Path request : requests) {
            String[] methodKindAndName = request.getFileName().toString().split("-", 3);
            Definition definition = only(Definitions.anywhere().read(planOf(request)).stream()
                    .filter(one -> one.type().armType().endsWith("/" + methodKindAndName[1]))
                    .filter(one -> methodKindAndName[2].equals(one.name().orElseThrow() + ".json"))
                    .toList());
            Map<String, String> ours = leaves(JSON.readTree(definition.args().toJson()));
            Map<String, String> sent = leaves(JSON.readTree(request.toFile()));
            sent.keySet().removeIf(path -> path.matches(ECHOED));
            sent.remove("/identity/type", "\"None\"");

            if (methodKindAndName[0].equals("PUT")) {
                assertThat(ours).as("%s", request).containsExactlyInAnyOrderEntriesOf(sent);
            } else {
                assertThat(ours).as("%s", request).containsAllEntriesOf(sent);
            }
        }
        assertThat(requests).hasSizeGreaterThanOrEqualTo(41);
    }

    @Test
    void whatTheServiceTookHasNoErrorAndShowsNoSecret() throws IOException {
        List<Path> files = Stream.concat(recorded(".plan.json").stream(), recorded(".state.json").stream())
                .toList();

        // The files show the same resources at different times.
        CheckReport report = Definitions.anywhere().check(files, Validation.skipping("resource-given-twice"));

        assertThat(report.unreadable()).isEmpty();
        assertThat(report.hasErrors()).as("%s", report).isFalse();
        assertThat(report + report.toJson() + report.toSarif()).doesNotContain("sample-secret", "secret-in-file");
        assertThat(report.toString().lines().filter(line -> line.contains("warning terraform-destroys")))
                .hasSize(3);
        assertThat(report.toString()).doesNotContain("terraform-needs-empty-pool");
        assertThat(report.toString().lines().filter(line -> line.contains("warning terraform-kills-tasks")))
                .satisfiesExactly(
                        line -> assertThat(line).contains("to-fixed.plan.json", "azurerm_batch_pool.auto."),
                        line -> assertThat(line).contains("update.plan.json", "azurerm_batch_pool.small."));
    }

    @Test
    void eachStateCanBeExportedWithoutItsSecrets() throws IOException {
        for (Path state : recorded(".state.json")) {
            List<Definition> all = Definitions.anywhere().read(state);
            Export export = Export.ofDefinitions(all).revealing();

            assertThat(export.toTemplate() + export.toJava())
                    .doesNotContain("sample-secret")
                    .contains(names(all));
        }
    }

    private static List<Path> recorded(String part) throws IOException {
        try (Stream<Path> files = Files.walk(reference("terraform/out"))) {
            return files.filter(file -> file.toString().replace('\\', '/').contains(part))
                    .sorted()
                    .toList();
        }
    }

    /** The plan that led to a request, with the values that became known as Terraform applied it. */
    private Path planOf(Path request) throws IOException {
        Path bodies = request.getParent();
        String step = bodies.getFileName().toString().replace(".bodies", "");
        JsonNode plan = JSON.readTree(bodies.resolveSibling(step + ".plan.json").toFile());
        JsonNode state =
                JSON.readTree(bodies.resolveSibling("create.state.json").toFile());
        for (JsonNode entry : plan.get("resource_changes")) {
            fill(entry.at("/change/after"), entry.at("/change/after_unknown"), stored(entry.get("address"), state));
        }
        return Files.writeString(folder.resolve("plan.json"), plan.toString());
    }

    private static JsonNode stored(JsonNode address, JsonNode state) {
        ObjectNode values = state.get("values").findParents("sensitive_values").stream()
                .filter(resource -> resource.get("address").equals(address))
                .map(resource -> (ObjectNode) resource.get("values"))
                .findFirst()
                .orElseGet(JSON::createObjectNode);
        // The service has upper-cased a pool's own size, so take the output that an unknown one came from.
        values.set("vm_size", state.findValue("size"));
        // One run was refused as it was recorded, so only the members say which fleet it was for.
        return values.set("kubernetes_fleet_manager_id", state.findValue("kubernetes_fleet_id"));
    }

    private static void fill(JsonNode after, JsonNode unknown, JsonNode stored) {
        if (unknown instanceof ArrayNode items) {
            for (int i = 0; i < items.size(); i++) {
                fill(after.path(i), items.get(i), stored.path(i));
            }
        }
        for (Map.Entry<String, JsonNode> mark : unknown.properties()) {
            String name = mark.getKey();
            // The service chooses the policy, so it was not known when the request was sent either.
            if (mark.getValue().booleanValue() && !name.equals("task_scheduling_policy")) {
                ((ObjectNode) after).set(name, stored.get(name));
                mark.setValue(JSON.getNodeFactory().booleanNode(false));
            } else {
                fill(after.path(name), mark.getValue(), stored.path(name));
            }
        }
    }

    /** Each scalar that is not empty, by its pointer. Pairs go by their names, since the provider has them in a map. */
    private static Map<String, String> leaves(JsonNode body) {
        Map<String, String> leaves = new TreeMap<>();
        addLeaves("", body, leaves);
        return leaves;
    }

    private static void addLeaves(String path, JsonNode node, Map<String, String> leaves) {
        if (node.isArray()) {
            for (int i = 0; i < node.size(); i++) {
                JsonNode item = node.get(i);
                addLeaves(path + "/" + (item.has("value") ? item.get("name").asText() : i), item, leaves);
            }
        } else if (node.isObject() && !path.contains("/userAssignedIdentities/")) {
            node.properties().forEach(member -> addLeaves(path + "/" + member.getKey(), member.getValue(), leaves));
        } else if (!node.isNull() && !"".equals(node.textValue())) {
            leaves.put(path, node.toString());
        }
    }
}
