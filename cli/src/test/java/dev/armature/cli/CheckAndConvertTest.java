package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that only read files. */
class CheckAndConvertTest extends WithCommandLine {
    private static final String POOL = "src/test/resources/pool.json";

    /** The sample template with one part changed. A backtick stands for a double quote. */
    private Path poolWith(String part, String replacement) throws IOException {
        String text = Files.readString(Path.of(POOL)).replace(part.replace('`', '"'), replacement.replace('`', '"'));
        return Files.writeString(folder.resolve("main.json"), text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --account other | the Batch account "other" is given, but the template names "studio"
            --name other    | the name "other" is given, but the template names "render"
            --fleet other   | the fleet "other" is given, but no file
            -p slot=1       | no file has such a parameter. Did you mean "slots"?
            """)
    void anOptionThatWouldDoNothingIsAnError(String option, String words) {
        for (String command : List.of("check ", "convert --to java ")) {
            Run run = run(command + POOL + " " + option);
            assertThat(run.code()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains(words);
        }
    }

    @Test
    void whatIsNotGivenComesWithItsOption() {
        Path stages = file("stages.yaml", "stages: [{name: a, groups: [{name: b}]}]");
        Path withPackage = file("az.yaml", "{id: p, vmSize: big, applicationPackageReferences: [{applicationId: a}]}");
        String toFake = " --subscription sub --endpoint " + fake.endpoint();

        assertThat(run("plan " + stages + toFake).err())
                .contains(
                        "the resource group is not given; use --resource-group NAME",
                        "the fleet is not given; use --fleet NAME",
                        "the name is not given; use --name NAME");
        assertThat(run("check -g rg --account a " + withPackage).out())
                .contains("the subscription is not given; use --subscription ID");
        assertThat(run("check --subscription sub -g rg " + withPackage).out())
                .contains("the Batch account is not given; use --account NAME");
        assertThat(run("check --subscription sub -g rg --account a " + withPackage)
                        .out())
                .doesNotContain("not given");
    }

    @Test
    void aParameterWithNoValueComesWithItsOption() {
        Path file = file("main.json", """
                {"parameters": {"region": {"type": "string"}}, "resources": [%s]}""".formatted(
                fleet("shop", "[parameters(`region`)]").replace('\'', '"').replace('`', '\'')));

        assertThat(online("plan " + file).err())
                .contains("the parameter \"region\" has no value", "Give a parameter with -p NAME=VALUE.");
    }

    @Test
    void completionOffersFormsAsTheManualSpellsThem() {
        assertThat(run("completion").out()).contains("\"sarif\"", "\"markdown\"", "\"java\"");
    }

    @Test
    void completionFallsBackOnFileNames() {
        assertThat(run("completion").out()).contains("compopt -o default").doesNotContain("+o default");
    }

    @Test
    void anOptionNeedsOnlyOneFileThatTakesIt() throws IOException {
        Path stages = Files.writeString(folder.resolve("stages.yaml"), "stages: [{name: a, groups: [{name: b}]}]");
        assertThat(run("check " + POOL + " " + stages + " -p slots=1 --fleet shop --account studio")
                        .code())
                .isZero();
    }

    @Test
    void anArgumentThatTheLocaleSpoiltIsRefusedUnseen() {
        Run run = run("check " + POOL + " -p token=Pa\uFFFDwort");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("Argument 4", "locale", "LC_ALL").doesNotContain("wort");
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "template"})
    void convertWithholdsWhatALogMasksUnlessAsked(String form) throws IOException {
        Path file = poolWith("`scaleSettings`", "`startTask`: {`commandLine`: `/bin/login hunter1`}, `scaleSettings`");
        String command = "convert " + file + " -p token=hunter2 --to " + form;

        assertThat(run(command).toString())
                .contains("--reveal", "metadata and tags, is written as it is")
                .doesNotContain("hunter");
        assertThat(run(command + " --reveal").toString()).contains("hunter1").doesNotContain("hunter2", "--reveal");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check",
                "check --format json",
                "check --format sarif",
                "convert --to java",
                "convert --to template",
                "convert --to template --reveal"
            })
    void noControlCharacterReachesTheTerminal(String command) throws IOException {
        String text = "a\\u001b[31m\\u009b\\u007f\\u202e\\u2028\\r\\nforged";
        for (String properties : List.of(
                "`displayName`: `@`, `@`: `@`,",
                "`resourceTags`: {`@`: `[reference('x').y]`}, `@`: 1,",
                "`resourceTags`: {`@`: []},",
                "`displayName`: `[parameters('@')]`,",
                "`interNodeCommunication`: `@`,")) {
            Path file = poolWith("`scaleSettings`", properties.replace("@", text) + " `scaleSettings`");
            Run run = run(command + " " + file);
            assertThat((run.out() + run.err()).lines())
                    .anyMatch(line -> line.contains("forged"))
                    .allMatch(line -> line.matches("[ -~]*") && !line.startsWith("forged"));
        }
    }

    @Test
    void aLinkedTemplateIsAWarningAndIsNotConvertedUnsaid() throws IOException {
        Path file = poolWith(
                "`resources`: [",
                "`resources`: [{`type`: `Microsoft.Resources/deployments`, `properties`: {`templateLink`: {}}},");

        assertThat(run("check " + file))
                .matches(run -> run.code() == 0 && run.out().contains(":9: warning linked-template-unread"));
        assertThat(run("convert --to java " + file))
                .matches(run -> run.code() == 1 && run.out().isEmpty());
        assertThat(run("convert --to java --skip linked-template-unread " + file)
                        .code())
                .isZero();
    }

    @Test
    void aMisspeltTypeIsAnErrorAndAnotherTypeIsCounted() throws IOException {
        assertThat(run("check " + poolWith("/pools", "/pool")))
                .matches(run ->
                        run.code() == 2 && run.err().contains("Did you mean Microsoft.Batch/batchAccounts/pools?"));
        assertThat(run("check " + poolWith("/pools", "/applications")))
                .matches(run -> run.code() == 0 && run.err().contains("Passed over 1 resource of another type"));
    }
}
