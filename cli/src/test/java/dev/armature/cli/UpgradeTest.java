package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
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

        assertThat(watch.join().err()).containsOnlyOnce("armature run approve " + RUN);
    }
}
