package dev.armature.containerservice.common;

import static dev.armature.containerservice.common.MadeUpRuns.error;
import static dev.armature.containerservice.common.MadeUpRuns.member;
import static dev.armature.containerservice.common.MadeUpRuns.minute;
import static dev.armature.containerservice.common.MadeUpRuns.run;
import static dev.armature.containerservice.common.MadeUpRuns.runOf;
import static dev.armature.containerservice.common.MadeUpRuns.stage;
import static dev.armature.containerservice.common.MadeUpRuns.status;
import static dev.armature.containerservice.common.MadeUpRuns.waiting;
import static dev.armature.containerservice.common.MadeUpRuns.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.armature.fixtures.Samples;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunProgressTest {
    @ParameterizedTest
    @CsvSource({
        "NotStarted, NOT_STARTED, false",
        "running,    RUNNING,     false",
        "Pending,    PENDING,     false",
        "Stopping,   STOPPING,    false",
        "Stopped,    STOPPED,     true",
        "Failed,     FAILED,      true",
        "Skipped,    SKIPPED,     true",
        "Completed,  COMPLETED,   true",
        "Succeeded,  UNKNOWN,     false"
    })
    void eachStateHasItsPhase(String state, UpdatePhase phase, boolean finished) {
        RunProgress progress =
                runOf(status(state, 0, 5), member("m", status(state))).progress();

        assertThat(progress.state()).isEqualTo(state);
        assertThat(progress.phase()).isEqualTo(phase);
        assertThat(progress.isFinished()).isEqualTo(finished);
        assertThat(progress.count(phase)).isEqualTo(1);
    }

    @Test
    void aPartIsOneObjectWhicheverWayItIsReached() {
        RunProgress progress = MadeUpRuns.large(2, 4, 5).progress();
        StageProgress last = progress.stages().get(1);

        assertThat(progress.failures())
                .singleElement()
                .isSameAs(progress.members().get(39));
        assertThat(progress.members().get(39))
                .isSameAs(last.groups().get(3).members().get(4));
        assertThat(progress.currentStage()).containsSame(last);
        RunProgress alone = MadeUpRuns.run(status("Failed")).progress();
        assertThat(alone.failures()).singleElement().isSameAs(alone);
    }

    @Test
    void membersComeInOrderWithTheirPlace() {
        RunProgress progress = UpdateRun.fromJson(Samples.runningRun()).progress(minute(45));

        assertThat(progress.members())
                .extracting(MemberProgress::stage, MemberProgress::group, Progress::name, Progress::phase)
                .containsExactly(
                        tuple("test", "canary", "canary-1", UpdatePhase.COMPLETED),
                        tuple("staging", "staging-eu", "staging-eu-1", UpdatePhase.COMPLETED),
                        tuple("staging", "staging-us", "staging-us-1", UpdatePhase.RUNNING),
                        tuple("production", "prod-eu", "prod-eu-1", UpdatePhase.NOT_STARTED),
                        tuple("production", "prod-eu", "prod-eu-2", UpdatePhase.NOT_STARTED),
                        tuple("production", "prod-us", "prod-us-1", UpdatePhase.NOT_STARTED));
        assertThat(progress.members().get(0).clusterResourceId().orElseThrow()).endsWith("/aks-canary-1");
        assertThat(progress.currentStage().map(Progress::name)).contains("staging");
        assertThat(progress.currentWait()).isEmpty();
        assertThat(progress.members().get(2).elapsed().map(Duration::toMinutes)).contains(20L);
    }

    @Test
    void aFailureIsListedOnceWithItsInnermostCause() {
        RunProgress progress = UpdateRun.fromJson(Samples.failedRun()).progress();

        assertThat(progress.failures()).extracting(Progress::name).containsExactly("staging-us-1");
        assertThat(progress.failures().get(0).cause().orElseThrow().code()).contains("PodEvictionBlocked");
        assertThat(progress.currentStage().map(Progress::name)).contains("staging");
        assertThat(progress.notUpgraded()).hasSize(4);
        assertThat(progress.elapsed().map(Duration::toMinutes)).contains(58L);
    }

    @Test
    void theCauseIsTheDeepestDetailThatSaysSomething() {
        var error =
                error("Outer", "o", error("Shallow", "s"), error("Middle", "m", error("Deep", "d", error("", " "))));

        assertThat(run(with(status("Failed"), error)).progress().reason()).contains("d");
    }

    @Test
    void aFailureThatNoMemberExplainsIsNotLost() {
        var failed = with(status("Failed"), error("Denied", "No access."));

        RunProgress alone = run(failed, stage("s", status("NotStarted"))).progress();
        RunProgress silent = runOf(failed, member("m", status("Failed"))).progress();

        assertThat(alone.failures()).containsExactly(alone);
        assertThat(alone.toText()).contains("Denied: No access.");
        assertThat(silent.failures()).extracting(Progress::name).containsExactly("m", "g");
    }

    @Test
    void aPendingRunIsNotFinishedAndSaysWhoAndWhy() {
        var held = member("eu-1", status("Pending", 0)).toBuilder()
                .message("The window is shut.\n")
                .build();
        UpdateRun run = runOf(status("Pending", 0), held).toBuilder()
                .provisioningState("Succeeded")
                .build();

        RunProgress progress = run.progress();

        assertThat(progress.isFinished()).isFalse();
        assertThat(progress.pending()).singleElement().hasToString("eu-1: Pending (The window is shut.)");
        assertThat(progress.failures()).isEmpty();
    }

    @Test
    void aCompletedRunListsWhoWasSkipped() {
        RunProgress progress = runOf(
                        status("Completed", 0, 9),
                        member("a", status("Completed", 0, 9)),
                        member("b", status("Skipped", 9)))
                .progress();

        assertThat(progress.isFinished()).isTrue();
        assertThat(progress.currentStage()).isEmpty();
        assertThat(progress.notUpgraded()).extracting(Progress::name).containsExactly("b");
        assertThat(progress.notUpgraded().get(0).elapsed()).isEmpty();
    }

    @Test
    void aWaitCountsDown() {
        UpdateRun run = run(status("Running", 0), waiting(stage("s", status("Skipped")), 60, status("Running", 10)));

        assertThat(run.progress(minute(25)).currentWait().map(WaitProgress::remaining))
                .contains(Duration.ofMinutes(45));
        assertThat(run.progress(minute(25)).toString()).endsWith("25m so far, waiting 45m more after s");
        assertThat(run.progress(minute(99)).currentWait().map(WaitProgress::remaining))
                .contains(Duration.ZERO);
    }

    @Test
    void timeStopsWhenTheRunDoes() {
        UpdateRun failed = runOf(status("Failed", 0, 20), member("held", status("Pending", 5)));
        UpdateRun stoppedWithNoEnd = runOf(status("Stopped", 0), member("last", status("Completed", 0, 12)));

        assertThat(failed.progress(minute(999)).pending().get(0).elapsed()).contains(Duration.ofMinutes(15));
        assertThat(stoppedWithNoEnd.progress(minute(999)).elapsed()).contains(Duration.ofMinutes(12));
    }

    @Test
    void elapsedTimeIgnoresAnEarlierAttemptsEndAndIsNeverNegative() {
        UpdateRun restarted = run(status("Running", 0, 10));

        assertThat(restarted.progress(minute(30)).elapsed()).contains(Duration.ofMinutes(30));
        assertThat(restarted.progress(minute(30)).completedTime()).isEmpty();
        assertThat(restarted.progress(minute(-1)).elapsed()).contains(Duration.ZERO);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{}|0",
                "{'status': {}}|0",
                "{'status': {'stages': [{}]}}|0",
                "{'status': {'stages': [{'groups': [{'members': [{}]}], 'afterStageWaitStatus': {}}]}}|1"
            })
    void missingPartsAreUnknown(String properties, int members) {
        RunProgress progress = UpdateRun.fromJson(("{'properties': " + properties + "}").replace('\'', '"'))
                .progress();

        assertThat(progress.phase()).isEqualTo(UpdatePhase.UNKNOWN);
        assertThat(progress.isFinished()).isFalse();
        assertThat(progress.currentStage()).isEmpty();
        assertThat(progress.members()).hasSize(members);
        assertThat(progress.toText()).startsWith("Update run: Unknown, 0 of " + members + " upgraded");
        assertThat(progress.toSvg()).contains(">Update run<").doesNotContain("NaN");
    }
}
