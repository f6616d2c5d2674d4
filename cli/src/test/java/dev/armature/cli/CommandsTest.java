package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.core.JsonObject;
import dev.armature.fixtures.Fault;
import dev.armature.fixtures.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest extends WithCommandLine {
    private static final String POOL = "src/test/resources/pool.json";

    @Test
    void checkPrintsTheLineAndGoesOnPastABadFile() {
        Run run = run("check missing.json " + POOL + " -p slots=0");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).contains(POOL + ":16: error task-slots-range taskSlotsPerNode: ");
        assertThat(run.err()).contains("missing.json:1: there is no such file", "1 resource: 1 error");
    }

    @ParameterizedTest
    @CsvSource({
        "-p slots=1,0",
        "-p slots=0,1",
        "-p slots=0 --skip task-slots-range,0",
        "-p vmSize=big,0",
        "-p vmSize=big --warnings-as-errors,1"
    })
    void checkFailsOnlyOnErrors(String options, int code) {
        assertThat(run("check " + POOL + " " + options).code()).isEqualTo(code);
    }

    @Test
    void checkNamesAMisspeltPropertyAsTheFileDoes() {
        assertThat(run("check " + file("pool.json", "{\"properties\": {\"vmSize\": \"a\", \"vmSise\": 1}}"))
                        .out())
                .contains("warning unknown-property vmSise: ");
    }

    @Test
    void aRefusalSaysWhatToDoInstead() {
        assertThat(run("check " + file("formula.txt", "a = 1;\nb = a ? 1 : 0;")).err())
                .contains("use simulate");
        Path template = file("main.json", """
                {"parameters": {"name": {"type": "string"}},
                 "resources": [{"type": "Microsoft.Batch/batchAccounts/pools", "name": "[parameters('name')]"}]}""");
        assertThat(run("convert --to java " + template).err()).contains("-p NAME=VALUE");
    }

    @Test
    void checkHasFormatsForPrograms() {
        String json = run("check --format json -p slots=0 " + POOL).out();
        assertThat(JsonObject.parse(json).toJson())
                .contains(
                        "\"name\":\"render\"",
                        "\"unresolved\":[]",
                        "\"value\":\"***\"",
                        "\"rule\":\"task-slots-range\",\"severity\":\"ERROR\"",
                        "\"line\":16");
        assertThat(JsonObject.parse(
                                run("check --format sarif -p slots=0 " + POOL).out())
                        .toJson())
                .contains("\"level\":\"error\"", "\"uri\":\"" + POOL + "\"", "\"startLine\":16");
    }

    @Test
    void convertMovesUpAndLeavesWhatItIsNotToldToTheEnvironment() {
        assertThat(run("convert " + POOL + " --to java --api-version 2025-06-01")
                        .out())
                .contains(
                        "import dev.armature.batch.v20250601.PoolArgs;",
                        "env(\"RESOURCE_GROUP_NAME\")",
                        "env(\"RENDER_METADATA0_VALUE\")");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chek | Did you mean
            check | Missing required parameter
            check @ --format xml | Invalid value
            convert @ --to java --api-version 2020-01-01 | 2024-07-01 and 2025-06-01
            plan @ --endpoint http://127.0.0.1:1 | Give --subscription
            apply @ --drain soon | such as 90s
            status /subscriptions/s/resourceGroups/g | a pool, an account, a run or a fleet
            delete @ --endpoint http://127.0.0.1:1 | takes ids, as apply prints them
            simulate @ | Give a load
            simulate @ --burst 40 | such as 40x10m
            simulate @ --burst 1x1m --slots 0 | slots of a node must be from 1 to 256
            fake --port 99999 | port
            """)
    void aMistakeIsExplained(String line, String words) {
        Run run = run(line.replace("@", POOL));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "convert", "plan", "apply", "delete", "run", "status", "simulate", "fake"})
    void helpHasAnExample(String command) {
        assertThat(run(command + " --help").out())
                .contains("  armature " + command + " ")
                .doesNotContain("\u001b");
    }

    @Test
    void everyCommandOfTheRehearsalSucceeds() throws IOException {
        assertThat(Rehearsal.succeeds()).isTrue();
    }

    @Test
    void nothingIsWrittenByAPlanOrWithoutConsentOrWithAnError() {
        assertThat(online("plan " + POOL))
                .matches(run -> run.code() == 0 && run.out().contains("CREATE Pool render"));
        assertThat(online("apply " + POOL))
                .matches(run -> run.code() == 1 && run.err().contains("--yes"));
        assertThat(online("apply --yes -p slots=0 " + POOL).code()).isEqualTo(1);
        assertThat(online("apply --yes " + POOL + " " + POOL).err()).contains("defined twice");
        assertThat(writes()).isEmpty();
    }

    @Test
    void aBusyPoolNeedsADrain() {
        online("apply --yes " + POOL);
        assertThat(online("apply --yes -p vmSize=Standard_D4s_v5 " + POOL))
                .matches(run -> run.code() == 1 && run.err().contains("use --drain"));
    }

    @Test
    void neitherTheOldNorTheNewSecureValueIsShown() {
        Run first = online("apply --yes -p token=hunter1 " + POOL);
        Run second = online("apply --yes -p token=hunter2 " + POOL);
        fake.failNext(
                "PATCH",
                "",
                Fault.response(400, Map.of(), "{\"error\":{\"code\":\"Bad\",\"message\":\"Not token hunter3\"}}"));
        Run third = online("apply --yes -p token=hunter3 " + POOL);
        assertThat(second.out()).contains("metadata[0].value: *** -> ***");
        assertThat(third.err()).contains("Not ***");
        assertThat("" + first + second + third).doesNotContain("hunter");
        assertThat(fake.exchanges()).anyMatch(call -> call.requestBody().contains("token hunter2"));
    }

    @Test
    void parentsAreMadeFirst() {
        Path files = file("fleet.yaml", """
                stages: [{name: one, groups: [{name: a}]}]
                ---
                location: westeurope
                """);
        assertThat(online("apply --yes --fleet shop --name waves " + files).code())
                .isZero();
        assertThat(writes()).containsExactly("PUT shop", "PUT waves");
    }

    @Test
    void statusReadsASavedRunOfflineAndDrawsIt() {
        Path saved = file("run.json", Samples.runAtGate());
        Path picture = folder.resolve("run.svg");
        assertThat(run("status " + saved + " --svg " + picture).out().replace("upgrade-at-gate", ""))
                .containsIgnoringCase("gate");
        assertThat(picture).content().startsWith("<svg");
        assertThat(JsonObject.parse(run("status --format json " + saved).out())).containsKey("stages");
        assertThat(run("status " + saved + " --svg " + saved).code()).isEqualTo(2);
        assertThat(saved).hasContent(Samples.runAtGate());
    }

    @Test
    void aWatchFailsWithItsRun() {
        fake.seed(Samples.failedRun());
        assertThat(online("status --watch " + file("run.json", Samples.failedRun())))
                .matches(run -> run.code() == 1 && run.out().contains("Failed"));
    }

    @Test
    void simulateGivesWhatCanBeWorkedByHand() {
        Path four = file("four.txt", "$TargetDedicatedNodes = 4;");
        JsonObject result =
                JsonObject.parse(run("simulate " + four + " --burst 40x10m --slots 1 --node-start 0s --format json")
                        .out());
        assertThat(result.toJson()).contains("\"finishSeconds\":6000", "\"peakNodes\":4");
        Path pool = file(
                "pool.json",
                "{\"taskSlotsPerNode\": 2, \"scaleSettings\": {\"autoScale\": {\"formula\": \"$TargetDedicatedNodes = 4;\"}}}");
        assertThat(run("simulate " + four + " " + pool + " --burst 40x10m --node-start 0s --format json")
                        .out())
                .containsSubsequence("\"finishSeconds\":3000", "\"finishSeconds\":3000");
        assertThat(run("simulate " + file("bad.txt", "$Target = ;") + " --steady 6x10m/1h")
                        .code())
                .isEqualTo(1);
    }

    @Test
    void oneRefusalNamesEachOptionThatABareFileNeeds() {
        Run run = byId("plan ../examples/files/pool.yaml");

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("Give --subscription", "--resource-group", "--account");
        assertThat(online("apply --yes --account studio ../examples/files/pool.yaml")
                        .code())
                .isZero();
    }
}
