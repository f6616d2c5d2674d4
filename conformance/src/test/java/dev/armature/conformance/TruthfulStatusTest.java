package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.armature.batch.v20250601.Pool;
import dev.armature.containerservice.common.MemberProgress;
import dev.armature.containerservice.common.StateChange;
import dev.armature.containerservice.v20260601.FleetMember;
import dev.armature.containerservice.v20260601.FleetUpdateStrategy;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.containerservice.v20260601.UpdateRunArgs;
import dev.armature.fixtures.Samples;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Health and progress where the service's own states would mislead. */
class TruthfulStatusTest {
    private static final Instant NOW = Instant.parse("2026-09-01T12:00:00Z");

    private static Pool pool(String properties) {
        return Pool.fromJson(
                ("{'name':'render','properties':{'currentDedicatedNodes':0," + properties + "}}").replace('\'', '"'));
    }

    @Test
    void aFormulaThatChoseNoNodesShowsItsVariables() {
        Pool pool = pool(
                "'allocationState':'Steady','scaleSettings':{'autoScale':{'formula':'x'}},"
                        + "'autoScaleRun':{'evaluationTime':'2026-09-01T11:58:00Z','results':'$TargetDedicatedNodes=0;waiting=12'}");

        assertThat(pool.health(NOW).toString())
                .contains("0 of 0 dedicated", "Last evaluation: $TargetDedicatedNodes=0; waiting=12");
    }

    @Test
    void aResizeThatOutlastsItsTimeOutIsNotHealthy() {
        Pool pool = pool(
                "'allocationState':'Resizing','resizeOperationStatus':{'startTime':'2026-09-01T02:00:00Z','resizeTimeout':'PT15M'}");

        assertThat(pool.health(NOW).isHealthy()).isFalse();
        assertThat(pool.health(NOW).toString()).contains("The resize is overdue: it began 10h ago");
        assertThat(pool.health(Instant.parse("2026-09-01T02:14:00Z")).isHealthy())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Stopped", "Stopping", "Failed"})
    void aRunThatHasStoppedWaitsAtNoGate(String state) {
        UpdateRun waiting = UpdateRun.fromJson(Samples.runAtGate());
        UpdateRun stopped = UpdateRun.fromJson(waiting.toJson().replaceFirst("\"Pending\"", '"' + state + '"'));

        assertThat(waiting.progress(NOW).pendingGates()).hasSize(1);
        assertThat(stopped.progress(NOW).state()).isEqualTo(state);
        assertThat(stopped.progress(NOW).pendingGates()).isEmpty();
    }

    @Test
    void aFollowUpKeepsTheImagesThatTheFirstRunChose() {
        UpdateRun run = UpdateRun.fromJson(Samples.failedRun());
        UpdateRunArgs rest = run.followUp("rest").orElseThrow().args();

        assertThat(rest.get("managedClusterUpdate.nodeImageSelection.type").orElseThrow())
                .hasToString("Custom");
        assertThat(rest.get("managedClusterUpdate.nodeImageSelection.customNodeImageVersions[*].version"))
                .isEqualTo(run.get("status.nodeImageSelection.selectedNodeImageVersions[*].version"));
        assertThat(rest.validate()).isEmpty();
    }

    @Test
    void progressKnowsItsRunAndRefusesANamesake() {
        UpdateRun run = UpdateRun.fromJson(Samples.runningRun());
        UpdateRun namesake = UpdateRun.fromJson(Samples.runningRun().replace("fleets/storefront", "fleets/other"));

        assertThat(run.progress(NOW).id()).contains(run.id());
        assertThat(run.progress(NOW).target()).isEqualTo(run.get("managedClusterUpdate.upgrade.kubernetesVersion"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run.progress(NOW).changesSince(namesake.progress(NOW)))
                .withMessageContaining("fleets/other");
    }

    @Test
    void aChangeHasItsStageGroupAndTime() {
        UpdateRun run = UpdateRun.fromJson(Samples.runningRun());
        UpdateRun before = run.toBuilder().status(Optional.empty()).build();
        MemberProgress first = run.progress(NOW).members().get(0);

        StateChange change = run.progress(NOW).changesSince(before.progress(NOW)).stream()
                .filter(one -> one.part() instanceof MemberProgress)
                .findFirst()
                .orElseThrow();

        assertThat(change.stage()).contains(first.stage());
        assertThat(change.group()).contains(first.group());
        assertThat(first.completedTime()).contains(change.time());
    }

    @Test
    void aRunThatNamesAStrategyIsHeldAgainstThatStrategy() {
        FleetUpdateStrategy strategy = FleetUpdateStrategy.fromJson(Samples.strategy());
        List<FleetMember> members = List.of(FleetMember.fromJson(Samples.member()));
        UpdateRunArgs run = UpdateRun.fromJson(Samples.runningRun())
                .toArgs()
                .without("strategy")
                .with("updateStrategyId", strategy.id().toString());

        assertThat(run.preflight(members, strategy).membersAtOnce()).containsEntry("test", 1);
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> run.with("updateStrategyId", strategy.id() + "x").preflight(members, strategy));
    }
}
