package dev.armature.containerservice.v20260601;

import static dev.armature.containerservice.v20260601.RunSketch.group;
import static dev.armature.containerservice.v20260601.RunSketch.member;
import static dev.armature.containerservice.v20260601.RunSketch.run;
import static dev.armature.containerservice.v20260601.RunSketch.stage;
import static dev.armature.containerservice.v20260601.RunSketch.status;
import static dev.armature.containerservice.v20260601.RunSketch.strategy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.containerservice.common.FollowUp;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What still holds the members of a follow-up. */
class FollowUpTest {
    private static final String OVER = status("Completed");
    private static final String DONE = member("done", "Completed");
    private static final String LAST = "{'name':'last','groups':[{'name':'z'}]}";
    private static final String LAST_UNREACHED =
            stage("last", status("NotStarted"), group("z", status("NotStarted"), member("z1", "NotStarted")));

    private static String gate(String name) {
        return "{'type':'Approval','displayName':'" + name + "'}";
    }

    private static String gate(String name, String state) {
        return "{'displayName':'" + name + "'," + status(state) + "}";
    }

    private static FollowUp<UpdateRunArgs> followUp(String planned, String... stages) {
        FollowUp<UpdateRunArgs> rest = run(status("Stopped"), stages).toBuilder()
                .strategy(strategy(planned))
                .build()
                .followUp("rest")
                .orElseThrow();
        assertThat(rest.args().validate()).isEmpty();
        return rest;
    }

    private static List<String> gatesBefore(int stage, FollowUp<UpdateRunArgs> rest) {
        return rest.args().strategy().orElseThrow().stages().get(stage).beforeGates().stream()
                .map(gate -> gate.displayName().orElseThrow())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"Pending", "NotStarted", "Skipped", "Novel"})
    void onlyAnOpenedGateIsDropped(String state) {
        FollowUp<UpdateRunArgs> rest = followUp(
                "{'name':'one','groups':[{'name':'a'}],'afterGates':[" + gate("QA") + "," + gate("CAB") + "]}," + LAST,
                stage(
                        "one",
                        "'afterGates':[" + gate("QA", "Completed") + "," + gate("CAB", state) + "]",
                        group("a", OVER, DONE)),
                LAST_UNREACHED);

        assertThat(gatesBefore(0, rest)).containsExactly("CAB");
    }

    @Test
    void theGateOfADroppedGroupHoldsLaterStagesAndNotItsNeighbours() {
        FollowUp<UpdateRunArgs> rest = followUp(
                "{'name':'one','groups':[{'name':'a'},{'name':'empty','beforeGates':[" + gate("CAB") + "]}]},"
                        + "{'name':'last','groups':[{'name':'z'}],'beforeGates':[" + gate("Own") + "]},"
                        + "{'name':'idle','groups':[{'name':'none'}],'beforeGates':[" + gate("Late") + "]}",
                stage(
                        "one",
                        OVER,
                        group("a", OVER, member("bad", "Failed")),
                        group("empty", "'beforeGates':[" + gate("CAB", "Skipped") + "]")),
                stage(
                        "last",
                        "'beforeGates':[" + gate("Own", "NotStarted") + "]",
                        group("z", OVER, member("z1", "NotStarted"))),
                stage("idle", "'beforeGates':[" + gate("Late", "NotStarted") + "]", group("none", OVER)));

        assertThat(gatesBefore(0, rest)).isEmpty();
        assertThat(gatesBefore(1, rest)).containsExactly("CAB", "Own");
        assertThat(rest).hasToString("""
                2 left behind: bad, z1.
                The new run has just these.
                It keeps: gate "Own" before stage last.
                The gate "CAB" before group empty was not opened, so it stands before stage last.""");
    }

    @ParameterizedTest
    @CsvSource({
        "Stopped, Stopped, true",
        "Stopped, NotStarted, true",
        "Skipped, Skipped, true",
        "Completed, Skipped, false",
        "Completed, Completed, false"
    })
    void aWaitThatWasNeitherServedNorSkippedByNameBecomesAGate(String stage, String wait, boolean holds) {
        FollowUp<UpdateRunArgs> rest = followUp(
                "{'name':'one','groups':[{'name':'a'}],'afterStageWaitInSeconds':3600}," + LAST,
                stage(
                        "one",
                        status(stage) + ",'afterStageWaitStatus':{'waitDurationInSeconds':3600," + status(wait) + "}",
                        group("a", OVER, DONE)),
                LAST_UNREACHED);

        assertThat(gatesBefore(0, rest)).isEqualTo(holds ? List.of("wait 1h after one") : List.of());
        assertThat(rest.toString().contains("The wait 1h after one was not served"))
                .isEqualTo(holds);
    }

    @Test
    void afterAStageThatStaysSuchAWaitStaysAWait() {
        FollowUp<UpdateRunArgs> rest = followUp(
                "{'name':'one','groups':[{'name':'a'}],'afterStageWaitInSeconds':60},"
                        + "{'name':'idle','groups':[{'name':'none'}],'afterStageWaitInSeconds':600}," + LAST,
                stage("one", status("Failed"), group("a", status("Failed"), member("m", "Failed"))),
                stage(
                        "idle",
                        status("NotStarted") + ",'afterStageWaitStatus':{'waitDurationInSeconds':600,"
                                + status("NotStarted") + "}"),
                LAST_UNREACHED);

        assertThat(gatesBefore(1, rest)).isEmpty();
        assertThat(rest.args().get("strategy.stages[0].afterStageWaitInSeconds"))
                .contains(660);
        assertThat(rest.toString()).contains("The wait 10m after idle was not served, so it follows stage one.");
    }

    @Test
    void theWaitsOfSeveralDroppedStagesAddUp() {
        String unserved = ",'afterStageWaitStatus':{'waitDurationInSeconds':600," + status("NotStarted") + "}";
        FollowUp<UpdateRunArgs> rest = followUp(
                "{'name':'one','groups':[{'name':'a'}],'afterStageWaitInSeconds':60},"
                        + "{'name':'two','groups':[{'name':'b'}],'afterStageWaitInSeconds':600},"
                        + "{'name':'three','groups':[{'name':'c'}],'afterStageWaitInSeconds':600}," + LAST,
                stage("one", status("Failed"), group("a", status("Failed"), member("m", "Failed"))),
                stage("two", status("NotStarted") + unserved),
                stage("three", status("NotStarted") + unserved),
                LAST_UNREACHED);

        assertThat(rest.args().get("strategy.stages[0].afterStageWaitInSeconds"))
                .contains(1260);
    }
}
