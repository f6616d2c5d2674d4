package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApplyTest extends WithCommandLine {
    private static final String SMALL = "D2s_v5";
    private static final String LARGE = "D8s_v5";
    private static final String USER = ", 'userAccounts': [{'name': 'ann', 'password': '%s'}]";

    private void givenBusy(String... names) {
        given(template(Stream.of(names).map(name -> pool(name, SMALL, 5, "")).toArray(String[]::new)));
        Stream.of(names).forEach(name -> fake.holdBusy(ACCOUNT + "/pools/" + name, Duration.ofHours(2)));
    }

    @Test
    void aShrinkKillsNothingAndSaysHowToWaitLonger() {
        givenBusy("a");
        Path shrunk = template(pool("a", SMALL, 2, ""));

        Run plain = online("apply --yes " + shrunk);
        Run drained = online("apply --yes --drain 3h " + shrunk);

        assertThat(plain.code()).isEqualTo(1);
        assertThat(plain.err()).contains("use --drain TIME", "Requeue");
        assertThat(drained.code()).isZero();
        assertThat(run("status " + ACCOUNT + "/pools/a --endpoint " + fake.endpoint())
                        .out())
                .contains("2 of 2");
        assertThat(fake.killedTasks()).isZero();
    }

    @Test
    void aRefusalComesBeforeAnyWriteAndNamesTheOption() {
        givenBusy("a", "b", "c");

        Run run = online(
                "apply --yes " + template(pool("a", SMALL, 1, ""), pool("b", LARGE, 5, ""), pool("c", SMALL, 9, "")));

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err())
                .contains("Pool b has or awaits 5 nodes", "use --drain TIME")
                .doesNotContain("plan.");
        assertThat(writes()).isEmpty();
    }

    @Test
    void aRefusalIsSaidOnce() {
        givenBusy("a");
        Path larger = template(pool("a", LARGE, 5, ""));
        String refusal = "Pool a has or awaits 5 nodes";

        for (Run run : List.of(
                online("apply --yes " + larger),
                online("plan --out " + folder.resolve("reviewed.json") + " " + larger),
                byId("delete --yes " + ACCOUNT + "/pools/a"))) {
            assertThat(run.code()).isEqualTo(1);
            assertThat(run.out()).contains("E Pool a").doesNotContain(refusal);
            assertThat(run.err()).hasLineCount(1).contains(refusal, "use --drain TIME");
        }
        Run plan = online("plan " + larger);
        assertThat(plan.code()).isZero();
        assertThat(plan.out()).contains("Cannot be applied: " + refusal);
        assertThat(plan.err()).isEmpty();
    }

    @Test
    void aPlansOwnWarningFailsWhereWarningsAreErrors() {
        givenBusy("a");
        Path withTask = template(pool("a", SMALL, 5, ", 'startTask': {'commandLine': 'true'}"));

        assertThat(online("plan --warnings-as-errors " + withTask).code()).isEqualTo(1);
        assertThat(online("apply --yes --warnings-as-errors " + withTask).err())
                .contains("counts as an error", "--recycle");
        assertThat(writes()).isEmpty();
        assertThat(online("apply --yes --warnings-as-errors --recycle --drain 3h " + withTask)
                        .code())
                .isZero();
        assertThat(fake.killedTasks()).isZero();
    }

    @Test
    void aResizeThatFailsIsAFailureUnlessItIsNotWaitedFor() {
        fake.quota("Standard_" + SMALL, 0);

        assertThat(online("apply --yes " + template(pool("a", SMALL, 1, ""))))
                .matches(run -> run.code() == 1
                        && run.err().contains("QuotaReached")
                        && !run.out().contains("Applied"));
        assertThat(online("apply --yes --no-wait " + template(pool("b", SMALL, 1, "")))
                        .code())
                .isZero();
    }

    @Test
    void aFleetThatMovesKeepsItsMembers() {
        given(template(fleet("shop", "eastus"), member("shop/m1", "c1", "g")));
        Path moved = template(fleet("shop", "westus"), member("shop/m1", "c1", "g"));

        assertThat(online("apply --yes " + moved).err()).contains("use --allow-replacement");
        assertThat(online("apply --yes --allow-replacement " + moved).out())
                .contains("In subscription sub, resource group rg, fleets/shop:", "CREATE FleetMember m1");
        assertThat(writes()).containsExactly("DELETE shop", "PUT shop", "PUT m1");
    }

    @Test
    void aClusterThatMovesToAnotherFleetIsToldHowToLeaveTheOld() {
        given(template(fleet("old", "eastus"), member("old/m1", "c1", "g")));

        assertThat(online("apply --yes " + template(fleet("new", "eastus"), member("new/m1", "c1", "g")))
                        .err())
                .contains("Delete that one first, with the delete command, and the same --endpoint");
    }

    @Test
    void aNewPasswordAloneIsSaidNotToBeComparedAndCanBeSent() {
        given(template(pool("a", SMALL, 0, USER.formatted("first")), pool("b", SMALL, 0, "")));
        Path rotated = template(pool("a", SMALL, 0, USER.formatted("second")), pool("b", SMALL, 0, ""));

        assertThat(online("apply --yes " + rotated).out()).contains("Secrets were not compared", "--resend");
        Run run = online("apply --yes --reveal --resend userAccounts " + rotated);

        assertThat(writes()).containsExactly("PATCH a");
        assertThat(fake.exchanges()).anyMatch(call -> call.requestBody().contains("second"));
        assertThat(run.toString()).doesNotContain("second");
        assertThat(online("plan --resend mountConfiguration " + rotated).err()).contains("no secret to send again");
    }

    @Test
    void revealingShowsACommandLineButNoSecureParameter() {
        given(template(pool("a", SMALL, 0, "")));
        Path file = withKey(
                pool(
                        "a",
                        SMALL,
                        0,
                        ", 'startTask': {'commandLine': 'echo hi', 'environmentSettings': [{'name': 'K', 'value': '[parameters(`key`)]'}]}"));

        assertThat(online("plan -p key=hunter2 " + file).out()).doesNotContain("echo hi", "hunter2");
        assertThat(online("plan --reveal -p key=hunter2 " + file).out())
                .contains("echo hi")
                .doesNotContain("hunter2");
    }

    @Test
    void aResourceThatIsWantedOnlyIfAbsentIsLeftAlone() {
        given(template(pool("a", SMALL, 1, "")));
        Path file =
                template(pool("a", SMALL, 3, "").replace("{'type'", "{'@options': {'onlyIfNotExists': []}, 'type'"));

        assertThat(online("apply --yes " + file))
                .matches(run -> run.code() == 0 && run.out().contains("Nothing to do"));
        assertThat(writes()).isEmpty();
    }

    @Test
    void aLinkedTemplateIsRefusedUnlessItsRuleIsSkipped() {
        Path file = template(
                pool("a", SMALL, 0, ""),
                "{'type': 'Microsoft.Resources/deployments', 'name': 'more', 'properties': {'templateLink': {'relativePath': 'x.json'}}}");

        assertThat(online("apply --yes " + file))
                .matches(run -> run.code() == 1 && run.err().contains("not read"));
        assertThat(writes()).isEmpty();
        assertThat(online("apply --yes --skip linked-template-unread " + file).code())
                .isZero();
    }

    @Test
    void findingNothingToApplyIsAnError() {
        Run run = online("apply --yes " + template("{'type': 'Microsoft.Storage/storageAccounts', 'name': 'x'}"));

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("other types are left alone: 1", "no pool or fleet resource");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2023-10-15", "2024-04-01", "2025-03-01"})
    void aFileOfAnOlderVersionKeepsWhatItCannotExpress(String version) {
        String strategy = """
                {'type': 'Microsoft.ContainerService/fleets/updateStrategies', 'apiVersion': '%s', 'name': 'shop/waves',
                 'properties': {'strategy': {'stages': [{'name': 'prod', 'groups': [{'name': 'g'}], %s}]}}}""";
        String gate = "'beforeGates': [{'type': 'Approval'}], 'maxConcurrency': '2'";
        String wait = "'afterStageWaitInSeconds': 60";
        String member = member("shop/m1", "c1", "g");
        String labelled = member.replace("'group'", "'labels': {'env': 'prod'}, 'group'");
        given(template(fleet("shop", "eastus"), labelled, strategy.formatted("2026-06-01", gate)));

        given(template(member.replace("2026-06-01", version), strategy.formatted(version, wait)));

        assertThat(online("plan " + template(labelled, strategy.formatted("2026-06-01", gate + ", " + wait)))
                        .out())
                .contains("Nothing to do");
    }

    @Test
    void soDoesOneThatIsOlderThanAnyOfArmaturesVersions() {
        String plain = pool("a", SMALL, 3, "");
        String newer = pool("a", SMALL, 3, ", 'upgradePolicy': {'mode': 'automatic'}, 'resourceTags': {'a': 'b'}")
                .replace("'properties'", "'tags': {'owner': 'ops'}, 'properties'")
                .replace("2025-06-01", "2024-07-01");
        String hubless = fleet("shop", "eastus");
        given(template(newer, hubless.replace("'location'", "'properties': {'hubProfile': {}}, 'location'")));

        assertThat(online("plan "
                                + template(
                                        plain.replace("2025-06-01", "2023-05-01"),
                                        hubless.replace("2026-06-01", "2023-10-15")))
                        .out())
                .contains("Nothing to do");
        assertThat(online("plan "
                                + template(
                                        plain.replace("2025-06-01", "2024-02-01"),
                                        hubless.replace("2026-06-01", "2024-04-01")))
                        .out())
                .contains("- upgradePolicy", "- resourceTags", "- hubProfile")
                .doesNotContain("- tags");
    }

    @Test
    void aPreviewThatHasGatesCanRemoveOne() {
        String strategy = """
                {'type': 'Microsoft.ContainerService/fleets/updateStrategies', 'apiVersion': '2025-04-01-preview', 'name': 'shop/waves',
                 'properties': {'strategy': {'stages': [{'name': 'prod', 'groups': [{'name': 'g'}]%s}]}}}""";
        given(template(fleet("shop", "eastus"), strategy.formatted(", 'beforeGates': [{'type': 'Approval'}]")));

        assertThat(online("plan " + template(strategy.formatted(""))).out())
                .contains("- strategy.stages[0].beforeGates");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "'eTag': '0x1', "})
    void aFileForAzBatchKeepsThePoolsTags(String ifPrinted) {
        given(template(pool("a", SMALL, 3, "").replace("'properties'", "'tags': {'owner': 'ops'}, 'properties'")));
        Path file = json("{" + ifPrinted + """
                'id': 'a', 'vmSize': 'Standard_%s', 'targetDedicatedNodes': 3, 'virtualMachineConfiguration': {
                 'nodeAgentSkuId': 'batch.node.ubuntu 24.04',
                 'imageReference': {'publisher': 'canonical', 'offer': 'ubuntu-24_04-lts', 'sku': 'server'}}}""".formatted(SMALL));

        assertThat(online("plan --account studio " + file).out()).contains("Nothing to do");
    }

    @Test
    void anExportAsksForNoEmptyValue() {
        given(template(pool(
                "a",
                SMALL,
                0,
                ", 'startTask': {'commandLine': 'true', 'environmentSettings': [{'name': 'A', 'value': ''}]}")));

        assertThat(byId("convert --to template " + ACCOUNT + "/pools/a").out()).contains("\"value\": \"\"");
    }

    @Test
    void noTemplateIsWrittenThatArmWouldRefuse() {
        String[] many = IntStream.range(0, 257)
                .mapToObj(i -> pool("p" + i, SMALL, 0, ", 'startTask': {'commandLine': 'true'}"))
                .toArray(String[]::new);
        Path one = template(many[0]);

        assertThat(online("convert --to template " + template(many)).err()).contains("257 parameters", "takes 256");
        assertThat(online("convert --to template --reveal " + template(many)).code())
                .isZero();
        given(one);
        assertThat(run("apply --yes " + one + where().replace(" sub ", " other "))
                        .code())
                .isZero();
        assertThat(byId("convert --to template " + ACCOUNT + " " + ACCOUNT.replace("/sub/", "/other/"))
                        .err())
                .contains("studio/p0", "twice");
    }

    @Test
    void aReplacementThatMayNotComeBackIsRefusedBeforeTheDelete() {
        String old = pool("a", SMALL, 3, "").replace("2025-06-01", "2024-07-01");
        given(template(old));
        String licensed = old.replace("'vmSize'", "'applicationLicenses': ['maya'], 'vmSize'");
        fake.quota("Standard_" + LARGE, 0).quota("Standard_F4s_v2", 0);

        assertThat(online("apply --yes --allow-replacement "
                                + template(licensed.replace("'vmSize'", "'starttsk': {'commandLine': 'x'}, 'vmSize'")))
                        .err())
                .contains("is not deleted", "starttsk");
        assertThat(online("apply --yes --allow-replacement " + template(licensed.replace(SMALL, "F4s_v2")))
                        .err())
                .contains("is not deleted", "quota is 0");
        assertThat(writes()).isEmpty();
    }

    @Test
    void aRerunDoesNotCallAFormulaThatGotNoNodesDone() {
        fake.quota("Standard_" + SMALL, 0);
        Path file = template(pool("a", SMALL, 1, "")
                .replace(
                        "'fixedScale': {'targetDedicatedNodes': 1}",
                        "'autoScale': {'formula': '$TargetDedicatedNodes = 4;'}"));

        assertThat(online("apply --yes " + file).code()).isEqualTo(1);
        assertThat(online("apply --yes " + file))
                .matches(run -> run.code() == 1 && run.out().contains("lacks nodes"));
    }

    @Test
    void aSecureValueStaysHiddenWhenItsTagIsRenamed() {
        String tagged =
                pool("a", SMALL, 0, "").replace("'properties'", "'tags': {'%s': '[parameters(`key`)]'}, 'properties'");
        given(withKey(tagged.formatted("old")) + " -p key=hunter1");

        assertThat(online("plan -p key=hunter2 " + withKey(tagged.formatted("new")))
                        .out())
                .contains("- tags.old")
                .doesNotContain("hunter");
        assertThat(run("check -p key:hunter2 " + withKey(tagged.formatted("new")))
                        .err())
                .contains("NAME=VALUE")
                .doesNotContain("hunter");
    }

    @Test
    void noControlCharacterReachesTheTerminal() {
        Run run = online("apply --yes --reveal "
                + template(pool("a", SMALL, 0, ", 'displayName': 'x\\u001b[2J', 'y\\u009b': 'z\\u202e'")));

        assertThat(run.out()).contains("displayName");
        assertThat(run.out() + run.err()).doesNotContain("\u001b", "\u009b", "\u202e");
    }

    @Test
    void outputThatCannotBeWrittenIsAFailure() throws IOException {
        Writer full = Writer.nullWriter();
        full.close();
        Path file = template(pool("a", SMALL, 0, ""));

        for (String line : List.of("convert --to java " + file, "apply --yes " + file + where())) {
            StringWriter err = new StringWriter();
            assertThat(Armature.run(new PrintWriter(full), new PrintWriter(err), line.split(" ", -1)))
                    .isEqualTo(1);
            assertThat(err.toString()).contains("could not be written");
        }
        assertThat(writes()).isEmpty();
    }
}
