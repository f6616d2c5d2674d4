package dev.armature.files.internal.terraform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.files.internal.tree.Element;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class AzurermTableTest {
    /** The attributes and blocks that have no row, and why. */
    private static final Map<String, String> UNMAPPED = Map.of(
            "id", "It follows from the names, and only says which subscription",
            "timeouts", "How long Terraform waits",
            "stop_pending_resize_operation", "What the provider does before an update",
            "hub_profile", "The provider has deprecated it, and neither sends nor reads it");

    @Test
    void eachAttributeOfTheProviderIsMappedOrHasAReason() throws IOException {
        String shared = System.getProperty("armature.shared");
        assumeTrue(shared != null, "the reference data is not beside the clone");
        JsonNode types = new ObjectMapper()
                .readTree(Path.of(shared, "terraform/out/schema.json").toFile())
                .findValue("resource_schemas");
        Set<String> reasonsUsed = new HashSet<>();

        assertThat(types.fieldNames()).toIterable().hasSameElementsAs(AzurermTable.BY_TYPE.keySet());
        AzurermTable.BY_TYPE.forEach((type, entry) -> {
            Set<String> provided = new TreeSet<>();
            addProvided("", types.get(type).get("block"), provided, reasonsUsed);
            Set<String> mapped = new TreeSet<>(entry.address());
            addMapped("", entry.attributes(), mapped);
            assertThat(mapped).as(type).isEqualTo(provided);
        });
        assertThat(reasonsUsed).isEqualTo(UNMAPPED.keySet());
    }

    @Test
    void eachTargetIsAPathAsTheRulesSpellIt() {
        AzurermTable.BY_TYPE.values().forEach(entry -> {
            Schema<?> schema = entry.type().versionsFor(Element.NULL).get(0);
            requirePaths(schema, "", entry.attributes());
        });
    }

    private static void requirePaths(Schema<?> schema, String outer, List<Attribute> rows) {
        for (Attribute row : rows) {
            String path = Attribute.join(outer, row.target());
            assertThat(FieldPath.parse(schema, path)).hasToString(path);
            requirePaths(schema, row.form() == Attribute.Form.BLOCKS ? path + "[0]" : path, row.children());
        }
    }

    private static void addMapped(String outer, List<Attribute> rows, Set<String> names) {
        for (Attribute row : rows) {
            names.add(outer + row.name());
            addMapped(outer + row.name() + ".", row.children(), names);
        }
    }

    private static void addProvided(String outer, JsonNode block, Set<String> names, Set<String> reasonsUsed) {
        for (String section : List.of("attributes", "block_types")) {
            for (Map.Entry<String, JsonNode> member : block.path(section).properties()) {
                String name = outer + member.getKey();
                if (UNMAPPED.containsKey(name)) {
                    reasonsUsed.add(name);
                    continue;
                }
                names.add(name);
                addProvided(name + ".", member.getValue().path("block"), names, reasonsUsed);
                // The type of a list of objects is ["list", ["object", {...}]].
                member.getValue().at("/type/1/1").fieldNames().forEachRemaining(part -> names.add(name + "." + part));
            }
        }
    }
}
