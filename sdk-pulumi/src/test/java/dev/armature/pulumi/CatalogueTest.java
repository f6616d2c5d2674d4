package dev.armature.pulumi;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.pulumi.core.internal.annotations.ExportMetadata;
import com.pulumi.core.internal.annotations.ImportMetadata;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "armature.shared", matches = ".+")
class CatalogueTest {
    @ParameterizedTest
    @ValueSource(strings = {"Pool", "Fleet", "FleetMember", "UpdateRun", "FleetUpdateStrategy"})
    void pulumiSeesEveryInputAndOutput(String resource) throws Exception {
        String catalogue = Files.readString(Path.of(System.getProperty("armature.shared"), "model.json"));
        JsonObject classes = JsonParser.parseString(catalogue).getAsJsonObject().getAsJsonObject("classes");
        String name = "dev.armature.pulumi." + resource + "Resource";

        assertThat(ImportMetadata.of(Class.forName(name + "$Imports")).keySet())
                .containsExactlyInAnyOrderElementsOf(fields(classes, resource + "Args"));
        assertThat(ExportMetadata.of(Class.forName(name)).keySet())
                .containsExactlyInAnyOrderElementsOf(Stream.concat(fields(classes, resource).stream(), Stream.of("urn"))
                        .toList());
    }

    private static List<String> fields(JsonObject classes, String name) {
        return classes.getAsJsonObject(name).getAsJsonArray("fields").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(field ->
                        field.get(field.has("wireName") ? "wireName" : "name").getAsString())
                .toList();
    }
}
