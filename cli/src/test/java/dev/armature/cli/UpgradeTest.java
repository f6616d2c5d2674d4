package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.fixtures.Samples;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes fleets through upgrades by commands alone. The fake is touched only to make a cluster fail. */
class UpgradeTest extends WithCommandLine {
    private static final String SHOP = GROUP + "Microsoft.ContainerService/fleets/shop";
    private static final String RUN = SHOP + "/updateRuns/spring";

    private void givenFleet(int members, String stages) {
        List<String> resources = new ArrayList<>(List.of(fleet("shop", "eastus")));
        for (int i = 0; i < members; i++) {
            resources.add(member("shop/m" + i, "c" + i, i < 10 ? "canary" : "ring" + i % 2));
        }
        resources.add("""
                {'type': 'Microsoft.ContainerService/fleets/updateRuns', 'apiVersion': '2026-06-01', 'name': 'shop/spring',
                 'properties': {'strategy': {'stages': [%s]}, 'managedClusterUpdate': {
                  'upgrade': {'type': 'Full', 'kubernetesVersion': '1.34.1'}, 'nodeImageSelection': {'type': 'Consistent'}}}}""".formatted(stages));
        given(template(resources.toArray(String[]::new)));
    }

    private String succeeds(String line) {
        Run run = byId(line);
        assertThat(run.code()).as("%s%n%s", line, run).isZero();
        return run.out();
    }

    @Test
    void manyClustersGoThroughAGateAFailureASkipAndARerun() {
        givenFleet(150, """
                {'name': 'test', 'groups': [{'name': 'canary'}]},
                {'name': 'prod', 'groups': [{'name': 'ring0'}, {'name': 'ring1'}],
                 'beforeGates': [{'type': 'Approval', 'displayName': 'Board'}]}""");
        fake.failUpgrade("m42");

        assertThat(succeeds("run start --yes " + RUN))
                .contains("Upgrades to 1.34.1", "Every member is in a stage", "Started");
        assertThat(succeeds("status " + RUN)).contains("10 of 150 upgraded", "waiting at the gate \"Board\"");
        assertThat(succeeds("run approve --yes " + RUN)).contains("Opens gate \"Board\" before stage prod");
        assertThat(byId("status --watch " + RUN))
                .matches(run -> run.code() == 1 && run.out().contains("1 failed"));
        assertThat(succeeds("run skip --yes --member m42 " + RUN)).contains("Leaves out 1 member: m42");
        assertThat(byId("run start --yes --watch " + RUN))
                .matches(run -> run.code() == 1 && run.out().contains("149 of 150 upgraded, 1 skipped"));
        assertThat(succeeds("run rerun --yes " + RUN)).contains("1 left behind: m42.", "also has 69 that are done");
        succeeds("run approve --yes " + RUN + "-rerun");

        assertThat(succeeds("status --watch " + RUN + "-rerun")).contains("Completed");
        assertThat(succeeds("status " + SHOP)).contains("spring-rerun: Completed", "spring: Completed", "(to 1.34.1)");
        assertThat(fake.exchanges())
                .filteredOn(call ->
                        call.method().equals("PUT") && call.uri().getPath().endsWith("-rerun"))
                .singleElement()
                .matches(call ->
                        call.requestBody().contains("\"type\":\"Custom\",\"customNodeImageVersions\":[{\"version\""));
        assertThat(byId("run rerun --yes " + RUN).err()).contains("already", "--name");
    }

    @Test
    void ofSeveralGatesOneMustBeNamedAndAStoppedRunWaitsAtNone() {
        givenFleet(12, """
                {'name': 'all', 'groups': [{'name': 'ring0', 'beforeGates': [{'type': 'Approval', 'displayName': 'East'}]},
                                           {'name': 'ring1', 'beforeGates': [{'type': 'Approval'}]}]}""");
        assertThat(succeeds("run start --yes " + RUN)).contains("10 of 12 members are in no stage");

        assertThat(byId("run approve --yes " + RUN).err())
                .contains("--gate", "\"East\" before group ring0", "before group ring1");
        assertThat(succeeds("run approve --yes --gate ring1 " + RUN)).doesNotContain("East");
        succeeds("run stop --yes " + RUN);

        assertThat(byId("run approve --yes " + RUN))
                .matches(run -> run.code() == 1 && run.err().contains("waits at no gate"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run start | --yes
            run stop | --yes
            run skip --group canary | --yes
            run skip --yes | Say what to skip
            run skip --yes --group canery | Did you mean
            run rerun --yes | until the run ends
            """)
    void nothingIsSentUnaskedOrInError(String command, String words) {
        givenFleet(2, "{'name': 'test', 'groups': [{'name': 'canary'}]}");

        assertThat(byId(command + " " + RUN))
                .matches(run -> run.code() > 0 && run.err().contains(words));
        assertThat(writes()).isEmpty();
    }

    @Test
    void aWatchThatMeetsAGateSaysHowToOpenIt() throws InterruptedException {
        givenFleet(1, "{'name': 'test', 'groups': [{'name': 'canary'}], 'beforeGates': [{'type': 'Approval'}]}");
        succeeds("run start --yes " + RUN);
        assertThat(succeeds("status " + RUN)).contains("waiting at");
        int calls = fake.exchanges().size();

        CompletableFuture<Run> watch = CompletableFuture.supplyAsync(() -> byId("status --watch " + RUN));
        while (fake.exchanges().size() < calls + 2 && !watch.isDone()) {
            Thread.sleep(10);
        }
        succeeds("run approve --yes " + RUN);

        assertThat(watch.join().err())
                .containsOnlyOnce("armature run approve " + RUN + " --endpoint " + fake.endpoint());
    }

    @Test
    void aCommandToPasteKeepsTheEndpointAndQuotesTheId() {
        givenFleet(1, "{'name': 'test', 'groups': [{'name': 'canary'}]}");
        String odd = RUN.replace("/rg/", "/rg(eu)/");
        fake.seed(Samples.notStartedRun()
                .replace(UpdateRun.fromJson(Samples.notStartedRun()).id().toString(), odd));

        assertThat(byId("status --watch " + RUN).err())
                .contains("armature run start " + RUN + " --endpoint " + fake.endpoint());
        assertThat(byId("status --watch " + odd).err()).contains("armature run start '" + odd + "' --endpoint ");
    }

    @ParameterizedTest
    @CsvSource({"jan", "/subscriptions/sub/resourceGroups/rg", SHOP})
    void whatIsNoRunsIdIsToldTheForm(String given) {
        Run run = byId("run start " + given);

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("Expected a run's id", "/fleets/FLEET/updateRuns/NAME");
    }

    @Test
    void aSkipOfWhatIsOverSaysSoAndDoesNotAsk() {
        givenFleet(1, "{'name': 'test', 'groups': [{'name': 'canary'}], 'afterGates': [{'type': 'Approval'}]}");
        succeeds("run start --yes " + RUN);

        assertThat(byId("run skip --member m0 " + RUN).err())
                .contains("Nothing is left to skip of member m0: it is Completed")
                .doesNotContain("--yes");
        assertThat(byId("run skip --wait-after test " + RUN).err()).contains("The stage \"test\" has no wait");
    }

    @Test
    void aWatchThatFailsSaysWhy() {
        givenFleet(3, "{'name': 'test', 'groups': [{'name': 'canary'}]}");
        fake.failUpgrade("m1");

        assertThat(byId("run start --yes --watch " + RUN).err())
                .contains("The run did not succeed. Failed: m1. Not reached: m2.");
        succeeds("run skip --yes --member m1 " + RUN);
        succeeds("run start --yes " + RUN);
        assertThat(byId("status --watch " + RUN).err()).contains("The run did not succeed. Skipped by request: m1.");
    }

    @Test
    @Timeout(60)
    void theFakeCommandFailsAnUpgradeOnce() throws IOException {
        PipedReader printed = new PipedReader();
        PrintWriter out = new PrintWriter(new PipedWriter(printed), true);
        Thread serving = new Thread(() -> {
            Armature.run(out, new PrintWriter(new StringWriter()), "fake", "--fail-upgrade", "prod-1");
            out.close();
        });
        serving.start();
        try {
            String line = new BufferedReader(printed).readLine();
            assertThat(line).startsWith("http://127.0.0.1:");
            String endpoint = " --endpoint " + line;
            run("apply --yes ../examples/files/fleet.json --subscription sub -g rg" + endpoint);
            run("run start --yes " + RUN + endpoint);
            run("run approve --yes " + RUN + endpoint);

            assertThat(run("status --watch " + RUN + endpoint).err()).contains("Failed: prod-1.");
            assertThat(run("run start --yes --watch " + RUN + endpoint).out()).contains("3 of 3 upgraded");
        } finally {
            serving.interrupt();
        }
    }
}
