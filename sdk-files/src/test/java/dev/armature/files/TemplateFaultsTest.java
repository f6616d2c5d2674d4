package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.armature.core.ResourceId;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The cases that 0.2.0 got wrong, with the values of ARM's own engine. Those that need Bicep are in .ci/check-cli. */
class TemplateFaultsTest extends FileTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Definitions IN_LAB =
            Definitions.in(ResourceId.resourceGroup("11111111-2222-3333-4444-555555555555", "lab"));

    private static JsonNode fault(int index) throws IOException {
        return JSON.readTree(reference("cases/template-faults.json").toFile()).get(index);
    }

    private Path written(String name, JsonNode content) throws IOException {
        return Files.writeString(folder.resolve(name), content.isTextual() ? content.asText() : content.toString());
    }

    private List<Definition> read(JsonNode fault) throws IOException {
        if (fault.has("expression")) {
            return IN_LAB.read(template("", pool("acct/p", "", "`probe`: [" + fault.get("expression") + "]")));
        }
        Definitions reader = IN_LAB;
        if (fault.has("parameters")) {
            String values = "{`parameters`: {`a`: {`value`: " + fault.at("/parameters/a") + "}}}";
            reader = reader.parameters(file("values.json", values));
        } else if (fault.has("parameterFile")) {
            reader = reader.parameters(written("values.json", fault.get("parameterFile")));
        }
        return reader.read(written("main.json", fault.get("template")));
    }

    private JsonNode properties(JsonNode fault) throws IOException {
        return JSON.readTree(only(read(fault)).args().toJson()).get("properties");
    }

    static IntStream expressions() {
        return IntStream.range(0, 32);
    }

    @ParameterizedTest
    @MethodSource("expressions")
    void anExpressionHasArmsValue(int index) throws IOException {
        assertThat(properties(fault(index)).at("/probe/0"))
                .isEqualTo(fault(index).get("right"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            32 § fails here, with "pick another size"
            33 § there is no function tolowr()
            37 § fails here, with "pick another"
            38 § "pack" is not among its allowedValues
            39 § "" is not among its allowedValues
            40 § not among its allowedValues
            41 § "zzz" is not among its allowedValues
            42 § its maxValue is 100
            43 § it lacks ["x"]
            44 § no place for ["y"]
            45 § expected a whole number, found a string
            46 § expected a string, found a number
            47 § its maxValue is 1
            48 § 0 to 800
            """)
    void whatArmRefusesIsRefused(int index, String words) throws IOException {
        JsonNode fault = fault(index);

        assertThat(fault.get("right").has("error")).isTrue();
        assertThatThrownBy(() -> read(fault))
                .isInstanceOf(DefinitionException.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '^',
            value = {"35,none", "36,store", "49,a", "50,it's", "51,a"})
    void whatArmTakesIsRead(int index, String displayName) throws IOException {
        assertThat(properties(fault(index)).get("displayName").asText()).isEqualTo(displayName);
    }

    @Test
    void anIdInATemplateForASubscriptionHasNoGroup() throws IOException {
        // The settings of an extension are masked in a body, so the id goes into a plain field.
        String id = fault(34).findValue("x").toString();
        Path template = template(
                "`$schema`: " + fault(34).at("/template/$schema") + ",", pool("acct/p", "", "`displayName`: " + id));

        assertThat(valueAt(only(IN_LAB.read(template)), "displayName"))
                .isEqualTo(fault(34).get("right").asText());
    }

    @Test
    void optionsAreNoPartOfTheBody() throws IOException {
        Definition pool = only(read(fault(52)));

        assertThat(pool.isOnlyIfAbsent()).isTrue();
        assertThat(pool.body().toJson()).doesNotContain("@options");
    }

    @Test
    void anEntryWithoutAValueSaysSo() throws IOException {
        assertThat(only(read(fault(61))).unresolved())
                .containsExactly(Map.entry("displayName", "the entry for the parameter \"label\" has no value"));
    }

    @Test
    void aPoolInSnakeCaseIsRead() throws IOException {
        Definition pool = only(IN_ACCOUNT.read(written("pool.json", fault(62).get("template"))));

        assertThat(pool.name()).contains("render");
        assertThat(pool.validate())
                .extracting(Violation::rule)
                .doesNotContain("vm-configuration-required", "unknown-property");
        assertThat(valueAt(pool, "deploymentConfiguration.virtualMachineConfiguration.imageReference.sku"))
                .isEqualTo("server");
        assertThat(valueAt(pool, "scaleSettings.autoScale.formula")).isEqualTo("$TargetDedicatedNodes=1;");
    }

    @Test
    void aTargetBesideAutoscaleIsAnError() throws IOException {
        assertThat(only(read(fault(63))).validate()).extracting(Violation::rule).contains("scale-exactly-one");
    }

    @Test
    void sarifHasWhatCodeScanningAsksFor() throws IOException {
        List<Path> files = List.of(written("main.json", fault(64).get("template")), file("broken.json", "{"));
        String sarif = IN_LAB.check(files, Validation.on()).toSarif();
        JsonNode run = JSON.readTree(sarif).at("/runs/0");

        assertThat(run.get("results"))
                .filteredOn(result -> result.get("ruleId").asText().equals("task-slots-range"))
                .extracting(result -> result.at("/message/text").asText().replaceFirst(".*\\(", "("))
                .containsExactly("(Pool p0)", "(Pool p1)", "(Pool p2)");
        assertThat(run.findValuesAsText("primaryLocationLineHash"))
                .hasSize(run.get("results").size())
                .doesNotHaveDuplicates();
        assertThat(run.findValuesAsText("ruleId")).contains("value-unresolved", "file-unreadable");
        assertThat(run.at("/tool/driver/rules"))
                .allMatch(rule ->
                        Stream.of("shortDescription", "fullDescription", "help").allMatch(rule::has));
        assertThat(run.findValuesAsText("uri")).noneMatch(uri -> uri.startsWith("file:") || uri.startsWith("/"));
        assertThat(run.findValuesAsText("text")).noneMatch(text -> text.contains(folder.toString()));
    }
}
