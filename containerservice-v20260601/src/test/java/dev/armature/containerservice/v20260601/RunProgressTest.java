package dev.armature.containerservice.v20260601;

import static dev.armature.containerservice.v20260601.RunSketch.FLEET;
import static dev.armature.containerservice.v20260601.RunSketch.at;
import static dev.armature.containerservice.v20260601.RunSketch.group;
import static dev.armature.containerservice.v20260601.RunSketch.member;
import static dev.armature.containerservice.v20260601.RunSketch.ofMembers;
import static dev.armature.containerservice.v20260601.RunSketch.run;
import static dev.armature.containerservice.v20260601.RunSketch.skipped;
import static dev.armature.containerservice.v20260601.RunSketch.stage;
import static dev.armature.containerservice.v20260601.RunSketch.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.armature.containerservice.common.FollowUp;
import dev.armature.containerservice.common.GateProgress;
import dev.armature.containerservice.common.Progress;
import dev.armature.containerservice.common.RunOutcome;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.common.StateChange;
import dev.armature.containerservice.v20260601.inputs.UpdateStageArgs;
import dev.armature.containerservice.v20260601.outputs.UpdateRunStrategyResponse;
import dev.armature.core.ArmJson;
import dev.armature.core.ResourceId;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RunProgressTest {
    private static final String DONE = member("done", "Completed", 0, 10);
    private static final String GATE_ID = FLEET + "/gates/0a1b";
    private static final String GATED =
            "'afterGates':[{'displayName':'QA','gateId':'" + GATE_ID + "'," + status("Pending", 10) + "}]";

    private static UpdateRun atGate() {
        return run(
                status("Pending", 0),
                stage(
                        "s",
                        status("Pending", 0) + ",'afterGates':[{" + status("NotStarted") + "}]",
                        group("g", status("Pending", 0) + "," + GATED, DONE)));
    }

    @Test
    void aPendingGateSaysWhereAndSinceWhen() {
        RunProgress progress = atGate().progress(at(45));

        GateProgress gate = progress.pendingGates().get(0);
        assertThat(progress.pendingGates()).hasSize(1);
        assertThat(List.of(gate.id(), gate.stage(), gate.group(), gate.timing(), gate.age()))
                .containsExactly(
                        Optional.of(ResourceId.parse(GATE_ID)),
                        "s",
                        Optional.of("g"),
                        GateProgress.Timing.AFTER,
                        Optional.of(Duration.ofMinutes(35)));
        assertThat(progress.stages().get(0).gates().get(0).id()).isEmpty();
        assertThat(progress.estimatedEnd()).isEmpty();
        assertThat(progress.toText()).isEqualTo("""
                may: Pending, 1 of 1 upgraded, 45m so far, waiting at the gate "QA" after group g
                [##############################] 100%
                `- s                Pending      45m
                   +- g             Pending      45m
                   |  +- done       Completed    10m
                   |  `- gate "QA"  Pending      35m  0a1b
                   `- gate          Not started
                """);
        assertThat(progress.toSvg()).contains("gate &quot;QA&quot;", "It holds the run after group g.");
    }

    @Test
    void theOutcomeLooksAtTheMembers() {
        String upToDate = skipped("b", "already at the target version");

        assertThat(ofMembers("Running", DONE).progress().outcome()).isEqualTo(RunOutcome.UNFINISHED);
        assertThat(ofMembers("Completed", DONE, upToDate).progress().outcome()).isEqualTo(RunOutcome.SUCCEEDED);
        assertThat(ofMembers("Completed", DONE, skipped("b", "skipped by request."))
                        .progress()
                        .outcome())
                .isEqualTo(RunOutcome.INCOMPLETE);
        assertThat(ofMembers("Completed", DONE, member("b", "Skipped"))
                        .progress()
                        .outcome())
                .isEqualTo(RunOutcome.INCOMPLETE);
        assertThat(ofMembers("Stopped", DONE).progress().outcome()).isEqualTo(RunOutcome.INCOMPLETE);

        RunProgress allFailed =
                ofMembers("Completed", member("a", "Failed", 0, 5)).progress();
        assertThat(allFailed.outcome()).isEqualTo(RunOutcome.FAILED);
        assertThat(List.of(allFailed.toSvg(), allFailed.toMarkdown(1)))
                .allMatch(text -> text.contains("Completed with failures"));
    }

    @Test
    void theEstimateFollowsConcurrencyAndWaits() {
        String wait = "'afterStageWaitStatus':{'waitDurationInSeconds':1800," + status("NotStarted") + "}";
        String[] four = Stream.of("a", "b", "c", "d")
                .map(name -> member(name, "NotStarted"))
                .toArray(String[]::new);
        UpdateRun run = run(
                status("Running", 0),
                stage(
                        "one",
                        status("Running", 0) + "," + wait,
                        group(
                                "g",
                                status("Running", 0),
                                DONE,
                                member("busy", "Running", 10),
                                member("next", "NotStarted"))),
                stage(
                        "two",
                        "'maxConcurrency':3",
                        group("h", "'maxConcurrency':2", four),
                        group("i", "'maxConcurrency':2", four)));

        // 6 minutes of the busy member, 10 of the next, the wait, and 8 members in 3 rounds.
        assertThat(run.progress(at(14)).estimatedEnd()).contains(at(14 + 6 + 10 + 30 + 30));
        assertThat(ofMembers("Running", member("a", "Running", 0))
                        .progress(at(5))
                        .estimatedEnd())
                .isEmpty();
        assertThat(ofMembers("Failed", DONE).progress().estimatedEnd()).isEmpty();
    }

    @Test
    void aSlowMemberTakesOverThreeTimesTheMedian() {
        UpdateRun run = ofMembers(
                "Running",
                DONE,
                DONE,
                DONE,
                member("was", "Completed", 0, 31),
                member("is", "Running", 9),
                member("not", "Running", 10));

        assertThat(run.progress(at(40)).slowMembers()).map(Progress::name).containsExactly("was", "is");
    }

    @Test
    void markdownKeepsToItsBudgetWithTroubleFirst() {
        String hostile = "{'name':'bad','message':'`@here <!channel> [a](b)\\n# c'," + status("Failed", 0, 5) + "}";
        RunProgress progress =
                ofMembers("Failed", DONE, skipped("old", "up to date"), hostile).progress(at(20));

        assertThat(progress.toMarkdown(2)).isEqualTo("""
                **Run `may`: Failed**, 1 of 3 upgraded, 1 skipped, 1 failed, 10m
                - **Failed:** member `bad`: `'@here (!channel) [a](b) # c` _(and 2 more lines)_
                """);
        for (int budget = 1; budget < 6; budget++) {
            assertThat(progress.toMarkdown(budget)).hasLineCount(Math.min(budget, 4));
        }
    }

    @Test
    void changesAreThoseOfState() {
        RunProgress earlier = ofMembers("Running", member("done", "Running", 0)).progress(at(5));

        assertThat(earlier.changesSince(earlier)).isEmpty();
        assertThat(atGate().progress(at(20)).changesSince(earlier))
                .map(StateChange::toString)
                .contains("member done: Running -> Completed", "gate \"QA\" after group g: Not started -> Pending")
                .hasSize(5);
    }

    @Test
    void preflightFindsWhoIsInNoStage() {
        List<FleetMember> members = IntStream.range(0, 200)
                .mapToObj(i -> FleetMember.fromJson(
                        "{\"name\":\"m" + i + "\",\"group\":\"" + (i < 3 ? "prd" : i < 13 ? "canary" : "prod") + "\"}"))
                .toList();
        UpdateRunArgs unstaged = ofMembers("NotStarted").toArgs();
        UpdateRunArgs args = unstaged.with(
                        "strategy.stages",
                        List.of(UpdateStageArgs.of("one", "canary", "stagign"), UpdateStageArgs.of("two", "prod")))
                .with("strategy.stages[0].groups[0].maxConcurrency", "25%")
                .with("strategy.stages[1].groups[0].maxConcurrency", "100%");

        assertThat(args.preflight(members)).hasToString("""
                3 of 200 members are in no stage: m0, m1, m2
                Empty groups: stagign
                At once: 2 in one, 50 in two""");
        assertThat(unstaged.preflight(members).toJson())
                .isEqualTo(
                        "{\"outdated\":[],\"membersInNoStage\":[],\"arcMembers\":[],\"emptyGroups\":[],\"membersAtOnce\":{\"default\":1}}");
        assertThat(ofMembers("NotStarted", member("m0", "NotStarted"))
                        .preflight(members.subList(0, 2))
                        .membersInNoStage())
                .containsExactly("m1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> unstaged.with("updateStrategyId", "x").preflight(members));
    }

    @Test
    void aFollowUpKeepsOnlyTheGroupsThatHaveSomeoneLeft() {
        String strategy =
                "{'stages':[{'name':'one','groups':[{'name':'a'}]},{'name':'two','beforeGates':[{'type':'Approval'}],'groups':[{'name':'b'},{'name':'c','maxConcurrency':'2'}]}]}";
        String over = status("Completed");
        UpdateRun run = run(
                        status("Failed"),
                        stage("one", over, group("a", over, DONE)),
                        stage(
                                "two",
                                over,
                                group("b", over, skipped("old", "up to date")),
                                group("c", over, member("ok", "Completed"), member("bad", "Failed"))))
                .toBuilder()
                .updateStrategyId(FLEET + "/updateStrategies/s")
                .strategy(ArmJson.read(strategy.replace('\'', '"'), UpdateRunStrategyResponse.class))
                .build();

        FollowUp<UpdateRunArgs> rest = run.followUp("rest").orElseThrow();

        assertThat(rest.args().updateRunName()).contains("rest");
        assertThat(rest.args().validate()).isEmpty();
        assertThat(rest.args().strategy().orElseThrow().toJson().replace('"', '\''))
                .isEqualTo(
                        "{'stages':[{'name':'two','groups':[{'name':'c','maxConcurrency':'2'}],'beforeGates':[{'type':'Approval'}]}]}");
        assertThat(rest)
                .hasToString(
                        "1 left behind: bad.\nA run picks whole groups, so the new one also has 1 that is done: ok.");
        assertThat(ofMembers("Completed", DONE).followUp("rest")).isEmpty();
        assertThatIllegalStateException()
                .isThrownBy(() -> ofMembers("Running", DONE).followUp("rest"));
    }
}
