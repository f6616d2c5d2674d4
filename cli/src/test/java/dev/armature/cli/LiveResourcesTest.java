package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.client.AzureCloud;
import dev.armature.containerservice.v20260601.Fleet;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.core.ResourceId;
import dev.armature.fixtures.Samples;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The commands that take the id of a resource, an account or a fleet. */
class LiveResourcesTest extends WithCommandLine {
    private static final String SIZE = "D2s_v5";
    private static final String SHOP = GROUP + "Microsoft.ContainerService/fleets/shop";

    @Test
    void aPoolWithNodesIsDeletedOnlyThroughADrain() {
        given(template(pool("a", SIZE, 2, ""), pool("empty", SIZE, 0, "")));
        fake.holdBusy(ACCOUNT + "/pools/a", Duration.ofHours(2));
        String both = ACCOUNT + "/pools/empty " + ACCOUNT + "/pools/a";

        assertThat(byId("delete --yes " + both).err()).contains("has or awaits 2 nodes", "--drain TIME");
        assertThat(byId("delete --drain 6h " + both).err()).contains("--yes");
        assertThat(writes()).isEmpty();
        assertThat(byId("delete --yes --drain 6h " + both).code()).isZero();

        assertThat(writes()).containsExactly("DELETE empty", "PATCH a", "DELETE a");
        assertThat(fake.killedTasks()).isZero();
    }

    @Test
    void aDeleteThatStoppedHalfWayCanBeRunAgain() {
        given(template(pool("b", SIZE, 0, "")));
        String both = "delete --yes " + ACCOUNT + "/pools/a " + ACCOUNT + "/pools/b";

        Run run = byId(both);

        assertThat(run.code()).isZero();
        assertThat(run.err()).contains("There is no " + ACCOUNT + "/pools/a");
        assertThat(byId(both).code()).isZero();
        assertThat(writes()).containsExactly("DELETE b");
    }

    @Test
    void deletingAFleetListsWhatGoesWithIt() {
        given(template(fleet("shop", "eastus"), member("shop/m1", "c1", "g"), member("shop/m2", "c2", "g")));

        Run run = byId("delete --yes " + SHOP);

        assertThat(run.out())
                .contains("DELETE Fleet shop", "- members/m1 goes with it", "- members/m2", "3 to delete.");
        assertThat(writes()).containsExactly("DELETE shop");
    }

    @Test
    void soDoesReplacingOne() {
        given(template(fleet("shop", "eastus"), member("shop/m1", "c1", "g"), member("shop/m2", "c2", "g")));

        assertThat(online("plan " + template(fleet("shop", "westus"), member("shop/m1", "c1", "g")))
                        .out())
                .contains("- members/m2 goes with it")
                .doesNotContain("m1 goes", "left alone");
    }

    @Test
    void anAccountIsATableWithTroubleFirstAndItsCores() {
        fake.accountQuota(10, 50).quota("Standard_" + SIZE, 8);
        given(template(pool("a", SIZE, 3, "")));
        online("apply --yes " + template(pool("z", SIZE, 4, "")));

        assertThat(byId("status " + ACCOUNT).out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("Pool  State"),
                        line -> assertThat(line)
                                .startsWith("z     Short of target  1/4")
                                .contains("QuotaReached"),
                        line -> assertThat(line).startsWith("a     Ready            3/3"),
                        line -> assertThat(line).startsWith("Cores: 8 of 10 dedicated, 0 of 50 spot, 8 of 8 standard"));
    }

    @Test
    void eachPoolOfASavedListIsNamed() {
        Path list =
                file("pools.json", "[" + Samples.pool() + "," + Samples.pool().replace("render-linux", "other") + "]");

        assertThat(run("status " + list).out()).contains("render-linux", "other");
        assertThat(run("status --format json " + list).out())
                .contains("\"name\":\"render-linux\"", "\"name\":\"other\"");
    }

    @Test
    void statusTakesSavedPoolsDefinitionsAndIdsTogether() {
        Path defined = template(pool("a", "D2s_v5", 1, ""));
        given(defined + " " + template(pool("b", "D2s_v5", 2, "")));
        String subjects = file("saved.json", Samples.pool()) + " " + defined + " " + ACCOUNT + "/pools/b";

        assertThat(online("status " + subjects + " " + ACCOUNT + "/pools/a").out())
                .contains("render-linux", "2/2")
                .containsOnlyOnce("1/1");
        assertThat(online("status " + defined + " " + ACCOUNT).err()).contains("by itself");
    }

    @Test
    void whatAzBatchPrintedIsNotLookedUpAndTheCommandThatServesIsNamed() {
        Path list = file("az.json", """
                [{"allocationState": "steady", "currentDedicatedNodes": 1, "id": "a", "vmSize": "standard_d2s_v5"}]""");

        Run run = online("status " + list + " --account studio");

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("az.json:1:", "az batch pool", "az rest --url");
        assertThat(fake.exchanges()).isEmpty();
    }

    @Test
    void aFleetListsItsRuns() {
        fake.pauseClock().seed(Samples.failedRun()).seed(Samples.runAtGate());

        assertThat(byId("status " + Fleet.fromJson(Samples.fleet()).id()).out().lines())
                .hasSize(2)
                .anyMatch(line -> line.startsWith("upgrade-at-gate: Pending"))
                .anyMatch(line -> line.contains(": Failed"));
    }

    @Test
    void watchingARunThatWasNeverStartedSaysSo() {
        fake.seed(Samples.notStartedRun());

        assertThat(byId("status --watch "
                        + UpdateRun.fromJson(Samples.notStartedRun()).id()))
                .matches(run -> run.code() == 1 && run.err().contains("has not been started"));
    }

    @Test
    void aLiveFleetConvertsToATemplateThatPlansAsNoChange() {
        Stream.of(Samples.fleet(), Samples.member(), Samples.strategy(), Samples.failedRun())
                .forEach(fake::seed);
        ResourceId id = Fleet.fromJson(Samples.fleet()).id();

        Path adopted = file("adopted.json", byId("convert --to template " + id).out());

        assertThat(byId("plan " + adopted + " --subscription " + id.subscriptionId() + " -g "
                                + id.resourceGroupName().orElseThrow())
                        .out())
                .contains("Nothing to do. 3 unchanged.");
    }

    @Test
    void aSovereignCloudsEndpointChoosesItsAuthorityToo() {
        Connection connection = new Connection();
        connection.endpoint = AzureCloud.CHINA.endpoint();
        assertThat(connection.authority()).contains(URI.create("https://login.chinacloudapi.cn/"));

        connection.endpoint = URI.create("https://management.stack.example");
        assertThat(connection.authority()).isEmpty();
    }

    @Test
    void aTerminalGetsAClockAndAPipePlainLines() throws InterruptedException {
        StringWriter terminal = new StringWriter();
        try (ProgressLines lines = new ProgressLines(new PrintWriter(terminal), true)) {
            while (!terminal.toString().endsWith("s")) {
                Thread.sleep(20);
            }
            lines.above(() -> terminal.write("step\n"));
        }

        assertThat(terminal.toString())
                .containsPattern("\\d+s\r\u001b\\[Kstep\n")
                .endsWith("\u001b[K");
        assertThat(online("apply --yes " + template(pool("a", SIZE, 1, ""))).err())
                .contains("1/2 Create a")
                .doesNotContain("\u001b");
    }
}
