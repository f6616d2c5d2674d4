package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command takes a cluster past a gate or a wait that its owner believes to stand. */
class RunSafetyTest extends WithCommandLine {
    private static final String SHOP = GROUP + "Microsoft.ContainerService/fleets/shop";
    private static final String RUN = SHOP + "/updateRuns/jan";
    private static final String CAB = "[{'type': 'Approval', 'displayName': 'CAB'}]";
    private static final String STAGING = "{'name': 'staging', 'groups': [{'name': 'stg'}]}";
    private static final String PROD = "{'name': 'prod', 'groups': [{'name': 'prod'}]}";
    private static final String PLAIN = STAGING + "," + PROD;
    private static final String GATED = STAGING + "," + with("'beforeGates': " + CAB, PROD);

    private static String with(String setting, String stage) {
        return "{" + setting + ", " + stage.substring(1);
    }

    private Path shop(String stages, String groupOfProd) {
        return template(
                fleet("shop", "eastus"),
                member("shop/stg-1", "c1", "stg"),
                member("shop/prod-1", "c2", groupOfProd),
                """
                {'type': 'Microsoft.ContainerService/fleets/updateStrategies', 'apiVersion': '2026-06-01',
                 'name': 'shop/rings', 'properties': {'strategy': {'stages': [%s]}}}""".formatted(stages),
                """
                {'type': 'Microsoft.ContainerService/fleets/updateRuns', 'apiVersion': '2026-06-01', 'name': 'shop/jan',
                 'properties': {'updateStrategyId': '%s/updateStrategies/rings',
                  'managedClusterUpdate': {'upgrade': {'type': 'Full', 'kubernetesVersion': '1.34.1'}}}}""".formatted(SHOP));
    }

    private String succeeds(String line) {
        Run run = byId(line);
        assertThat(run.code()).as("%s%n%s", line, run).isZero();
        return run.out();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            after stage staging | {'name': 'staging', 'groups': [{'name': 'stg'}], 'afterGates': %s}
            after group stg | {'name': 'staging', 'groups': [{'name': 'stg', 'afterGates': %s}]}
            before stage idle | {'name': 'staging', 'groups': [{'name': 'stg'}]}, {'name': 'idle', 'groups': [{'name': 'none'}], 'beforeGates': %s}
            """)
    void aRerunWaitsAtTheGateThatNobodyOpened(String place, String stages) {
        given(shop(stages.formatted(CAB) + "," + PROD, "prod"));
        succeeds("run start --yes " + RUN);
        assertThat(succeeds("status " + RUN)).contains("waiting at the gate \"CAB\" " + place);
        succeeds("run stop --yes " + RUN);

        String preview = succeeds("run rerun --yes " + RUN);

        assertThat(succeeds("status " + RUN + "-rerun"))
                .contains("0 of 1 upgraded", "waiting at the gate \"CAB\" before stage prod");
        assertThat(preview).contains("The gate \"CAB\" " + place + " was not opened, so it stands before stage prod.");
    }

    @Test
    void aRunThatLacksItsStrategysNewGateIsNotStartedAndTheRemedyWorks() {
        given(shop(PLAIN, "prod"));
        given(shop(GATED, "prod"));

        Run refused = byId("run start --yes " + RUN);

        assertThat(writes()).isEmpty();
        assertThat(refused.code()).isEqualTo(1);
        assertThat(refused.out()).contains("Only the strategy has: gate \"CAB\" before stage prod");
        String remedy = "delete " + RUN + " --endpoint " + fake.endpoint();
        assertThat(refused.err()).contains("armature " + remedy, "--allow-outdated");

        assertThat(run(remedy + " --yes").code()).isZero();
        given(shop(GATED, "prod"));
        succeeds("run start --yes " + RUN);
        assertThat(succeeds("status " + RUN)).contains("1 of 2 upgraded", "waiting at the gate \"CAB\"");
    }

    @Test
    void aRunThatLacksARegroupedMemberStartsOnlyIfThatIsAllowed() {
        given(shop(PLAIN, "prd"));
        given(shop(PLAIN, "prod"));

        assertThat(byId("run start --yes " + RUN).out()).contains("prod-1 is now in group prod, and the run lacks it");
        assertThat(writes()).isEmpty();

        assertThat(succeeds("run start --yes --allow-outdated --watch " + RUN)).contains("1 of 1 upgraded");
    }

    @ParameterizedTest
    @CsvSource({"start", "rerun"})
    void aFailedRunDoesNotGoOnPastAGateThatWasAddedSince(String action) {
        given(shop(PLAIN, "prod"));
        fake.failUpgrade("stg-1");
        assertThat(byId("run start --yes --watch " + RUN).code()).isEqualTo(1);
        given(shop(GATED, "prod"));

        Run refused = byId("run " + action + " --yes " + RUN);

        assertThat(writes()).isEmpty();
        assertThat(refused.out()).contains("Only the strategy has: gate \"CAB\"");
        assertThat(refused.err()).contains("another name").doesNotContain("armature delete");

        given(file("feb.json", contentOf(shop(GATED, "prod").toFile()).replace("shop/jan", "shop/feb")));
        succeeds("run start --yes " + SHOP + "/updateRuns/feb");
        assertThat(succeeds("status " + SHOP + "/updateRuns/feb")).contains("waiting at the gate \"CAB\"");
    }

    @Test
    void aRerunTakesTheMembersAsTheyAreNow() {
        given(shop(PLAIN, "prod"));
        fake.failUpgrade("prod-1");
        byId("run start --yes --watch " + RUN);
        succeeds("delete --yes " + SHOP + "/members/stg-1");
        given(template(member("shop/prod-2", "c3", "prod")));

        assertThat(succeeds("run rerun --yes --watch " + RUN))
                .contains("as they are now", "prod-2 ", "stg-1 has left the fleet", "2 of 2 upgraded");
    }

    @Test
    void aRunOutlivesItsStrategy() {
        given(shop(PLAIN, "prod"));
        succeeds("delete --yes " + SHOP + "/updateStrategies/rings");

        assertThat(succeeds("run start --yes --watch " + RUN)).contains("2 of 2 upgraded");
    }

    @Test
    void aSkipNamesTheGatesThatGoWithIt() {
        given(shop(with("'afterGates': " + CAB, STAGING) + "," + PROD, "prod"));
        succeeds("run start --yes " + RUN);
        succeeds("status " + RUN);

        assertThat(byId("run skip --stage staging " + RUN).out())
                .contains("Skips gate \"CAB\" after stage staging")
                .doesNotContain("0 members");
    }
}
