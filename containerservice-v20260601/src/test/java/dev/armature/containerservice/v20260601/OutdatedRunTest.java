package dev.armature.containerservice.v20260601;

import static dev.armature.containerservice.v20260601.RunSketch.FLEET;
import static dev.armature.containerservice.v20260601.RunSketch.group;
import static dev.armature.containerservice.v20260601.RunSketch.run;
import static dev.armature.containerservice.v20260601.RunSketch.stage;
import static dev.armature.containerservice.v20260601.RunSketch.status;
import static dev.armature.containerservice.v20260601.RunSketch.strategy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a preflight says has changed since a run was made. */
class OutdatedRunTest {
    private static final String RINGS = FLEET + "/updateStrategies/rings";
    private static final String STAGES =
            "{'name':'one','groups':[{'name':'a'}],'afterGates':[{'type':'Approval'}]},{'name':'two','groups':[{'name':'b'}]}";
    private static final String WAITING = status("NotStarted");
    private static final UpdateRun UNSTAGED = run(
            WAITING,
            stage("one", WAITING, group("a", WAITING, "{'name':'a1','clusterResourceId':'/c/a1'}")),
            stage("two", WAITING, group("b", WAITING, "{'name':'b1','clusterResourceId':'/c/b1'}")));
    private static final UpdateRun RUN = UNSTAGED.toBuilder()
            .updateStrategyId(RINGS)
            .strategy(strategy(STAGES))
            .build();
    private static final FleetMember A1 = member("a1", "a", "/C/A1");
    private static final FleetMember B1 = member("b1", "b", "/c/b1");

    private static FleetMember member(String name, String group, String cluster) {
        return FleetMember.fromJson(
                "{\"name\":\"%s\",\"group\":\"%s\",\"clusterResourceId\":\"%s\"}".formatted(name, group, cluster));
    }

    private static List<String> against(String stages) {
        FleetUpdateStrategy saved = FleetUpdateStrategy.fromJson("{\"id\":\"" + RINGS + "\"}").toBuilder()
                .strategy(strategy(stages))
                .build();
        return RUN.preflight(List.of(A1, B1), saved).outdated();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'name':'b' | 'name':'b','beforeGates':[{'type':'Approval','displayName':'QA'}] | Only the strategy has: gate "QA" before group b
            {'type':'Approval'} | {'type':'Approval'},{'type':'Approval'} | Only the strategy has: gate after stage one
            [{'type':'Approval'}] | [] | Only the run has: gate after stage one
            'name':'one' | 'name':'one','afterStageWaitInSeconds':60 | Only the strategy has: wait of 60 seconds after stage one
            'name':'b' | 'name':'b','maxConcurrency':'50' | Only the strategy has: maxConcurrency 50 for group b
            {'name':'b'} | {'name':'b'},{'name':'c'} | Only the strategy has: group c in stage two
            'name':'two' | 'name':'two','maxAllowedFailures':'2' | Only the strategy has: maxAllowedFailures 2 for stage two
            """)
    void eachChangeOfTheStrategyIsNamed(String old, String changed, String line) {
        assertThat(against(STAGES.replace(old, changed))).containsExactly(line);
    }

    @Test
    void theOrderOfStagesCountsAndADefaultThatIsSpeltOutDoesNot() {
        assertThat(against(STAGES.replaceFirst("(.*),(\\{'name':'two'.*)", "$2,$1")))
                .containsExactly("Only the strategy has: the order two, one", "Only the run has: the order one, two");
        assertThat(against(STAGES.replace("'two'", "'two','afterStageWaitInSeconds':0,'maxConcurrency':'50'")))
                .isEmpty();
    }

    @Test
    void eachChangeOfTheMembersIsNamed() {
        assertThat(RUN.preflight(List.of(member("a1", "b", "/c/a1"), member("new", "a", "/c/new")))
                        .outdated())
                .containsExactly(
                        "a1 is now in group b, and the run has it in a",
                        "new is now in group a, and the run lacks it",
                        "b1 has left the fleet, and the run has it");
        assertThat(RUN.preflight(List.of(A1, member("b1", "b", "/c/other"))).outdated())
                .containsExactly("b1 is now another cluster than the run has");
        assertThat(UNSTAGED.preflight(List.of(A1, member("b1", "x", "/c/b1"), member("new", "", "/c/new")))
                        .outdated())
                .containsExactly("new has joined, and the run lacks it");
    }

    @Test
    void whatANewRunWouldNotHaveEitherIsNoChange() {
        String arc = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Kubernetes/connectedClusters/till";
        UpdateRun byLabel = RUN.toBuilder()
                .strategy(strategy(STAGES.replace("'name':'b'", "'name':'b','memberSelector':{'byLabel':'x=y'}")))
                .build();

        assertThat(RUN.preflight(List.of(A1, B1, member("far", "c", "/c/far"), member("till", "a", arc)))
                        .outdated())
                .isEmpty();
        assertThat(byLabel.preflight(List.of(A1, member("b1", "", "/c/b1"))).outdated())
                .isEmpty();
    }
}
