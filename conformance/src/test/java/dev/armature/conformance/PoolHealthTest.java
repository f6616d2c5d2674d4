package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.common.PoolHealth.State;
import dev.armature.batch.common.ScalingError;
import dev.armature.core.ArmJson;
import dev.armature.core.Resource;
import dev.armature.fixtures.Samples;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Health turns on which states a version knows, so it is tested on the real models. */
@ParameterizedClass
@ValueSource(classes = {dev.armature.batch.v20240701.Pool.class, dev.armature.batch.v20250601.Pool.class})
class PoolHealthTest {
    private static final Instant NOW = Instant.parse("2025-03-12T12:00:00Z");
    private static final String AUTO = "'scaleSettings': {'autoScale': {'formula': '$TargetDedicatedNodes = work;'}}";

    @Parameter
    Class<? extends Resource> poolClass;

    @Test
    void aPoolAtItsTargetIsReady() {
        PoolHealth health = PoolHealth.of(ArmJson.read(Samples.pool(), poolClass), NOW);

        assertThat(health.state()).isEqualTo(State.READY);
        assertThat(health.isHealthy()).isTrue();
        assertThat(health).hasToString("Ready: 4 of 4 dedicated and 2 of 2 low-priority nodes");
    }

    @ParameterizedTest
    @CsvSource({
        "Succeeded, Steady,   4, 2, READY,           0, true",
        "Succeeded, Steady,   9, 2, READY,           0, true",
        "Succeeded, Steady,   4, 1, SHORT_OF_TARGET, 1, false",
        "Succeeded, Steady,   1, 9, SHORT_OF_TARGET, 3, false",
        "Succeeded, Resizing, 0, 0, RESIZING,        6, true",
        "Succeeded, Stopping, 4, 2, RESIZING,        0, true",
        "Deleting,  Resizing, 4, 0, DELETING,        2, false",
        "Succeeded, Dozing,   4, 2, UNKNOWN,         0, false",
        "Moving,    Steady,   4, 2, UNKNOWN,         0, false"
    })
    void eachKindOfNodeCounts(
            String provisioning,
            String allocation,
            int dedicated,
            int lowPriority,
            State state,
            int missing,
            boolean healthy) {
        PoolHealth health = health(
                "'provisioningState': '" + provisioning + "', 'allocationState': '" + allocation + "'",
                "'currentDedicatedNodes': " + dedicated + ", 'currentLowPriorityNodes': " + lowPriority,
                fixed(4, 2));

        assertThat(health.state()).isEqualTo(state);
        assertThat(health.missingNodes()).isEqualTo(missing);
        assertThat(health.isHealthy()).isEqualTo(healthy);
    }

    @Test
    void aFragmentIsUnknown() {
        assertThat(health().state()).isEqualTo(State.UNKNOWN);
        assertThat(health("'allocationState': 'Steady'").state()).isEqualTo(State.UNKNOWN);
    }

    @Test
    void aQuotaFailureIsFoundBehindSucceededAndSteady() {
        PoolHealth health = health(steady(1), fixed(3, 0), failedResize(3, "2025-03-12T11:40:00Z"));

        assertThat(health.isHealthy()).isFalse();
        ScalingError error = health.errors().get(0);
        assertThat(error.source()).isEqualTo(ScalingError.Source.RESIZE);
        assertThat(error.code()).contains("AccountCoreQuotaReached");
        assertThat(error.message()).contains("No cores\nleft.");
        assertThat(error.age()).contains(Duration.ofMinutes(20));
        assertThat(error.isCurrent()).isTrue();
        assertThat(health).hasToString("""
                Short of target: 1 of 3 dedicated and 0 of 0 low-priority nodes
                  Resize error, 20m ago: AccountCoreQuotaReached: No cores left.""");
    }

    @Test
    void anIdleAutoscalePoolWithLastYearsErrorIsHealthy() {
        String lastYear = "2024-03-12T12:00:00Z";
        String evaluation = evaluated("2025-03-12T11:55:00Z", "$TargetDedicatedNodes=0;$TargetLowPriorityNodes=0");
        for (PoolHealth health : new PoolHealth[] {
            health(steady(0), AUTO, failedResize(5, lastYear), evaluation),
            health(steady(0), AUTO, failedResize(5, lastYear)),
            health(steady(0), AUTO, failedResize(0, lastYear))
        }) {
            assertThat(health.state()).isEqualTo(State.READY);
            assertThat(health.isHealthy()).isTrue();
            assertThat(health.errors().get(0).age()).contains(Duration.ofDays(365));
            assertThat(health.toString()).contains("Resize error, 365d ago, no longer current");
        }
    }

    @Test
    void aFixedPoolThatIsStillShortAfterAYearIsNot() {
        PoolHealth health = health(steady(0), fixed(5, 0), failedResize(5, "2024-03-12T12:00:00Z"));

        assertThat(health.state()).isEqualTo(State.SHORT_OF_TARGET);
        assertThat(health.errors().get(0).isCurrent()).isTrue();
    }

    @Test
    void aNegativeTargetIsZero() {
        String resize = failedResize(5, "2025-03-12T11:00:00Z");
        PoolHealth health =
                health(steady(0), AUTO, resize, evaluated("2025-03-12T11:15:00Z", "$TargetDedicatedNodes=-2"));

        assertThat(health.targetDedicatedNodes()).isZero();
        assertThat(health.isHealthy()).isTrue();
    }

    @Test
    void anAutoscaleTargetIsTheLaterOfTheEvaluationAndTheResize() {
        String resize = failedResize(5, "2025-03-12T11:00:00Z");
        String results = "$TargetDedicated=7.9;$TargetLowPriorityNodes=2;my$TargetDedicatedNodes=99";

        PoolHealth evaluatedLast = health(steady(0), AUTO, resize, evaluated("2025-03-12T11:15:00Z", results));
        PoolHealth resizedLast = health(steady(0), AUTO, resize, evaluated("2025-03-12T10:45:00Z", results));

        assertThat(evaluatedLast.targetDedicatedNodes()).isEqualTo(7);
        assertThat(evaluatedLast.targetLowPriorityNodes()).isEqualTo(2);
        assertThat(resizedLast.targetDedicatedNodes()).isEqualTo(5);
        assertThat(resizedLast.state()).isEqualTo(State.SHORT_OF_TARGET);
    }

    @ParameterizedTest
    @CsvSource({
        "$TargetDedicatedNodes=3;$TargetDedicated=9, 3",
        "odd;$TargetDedicatedNodes=3;odder,          3",
        "$TargetLowPriorityNodes=1,                  5",
        "$TargetDedicatedNodes=NaN,                  5",
        "<html>,                                     5"
    })
    void oddResultsGiveTheTargetThatTheyHoldOrLeaveTheLastOne(String results, int target) {
        String resize = failedResize(5, "2025-03-12T11:00:00Z");
        PoolHealth health = health(steady(0), AUTO, resize, evaluated("2025-03-12T11:15:00Z", results));

        assertThat(health.targetDedicatedNodes()).isEqualTo(target);
    }

    @Test
    void aBrokenFormulaMattersOnlyWhileAutoscaleIsOn() {
        String broken = """
                'autoScaleRun': {'evaluationTime': '2025-03-12T09:00:00Z', 'error': {'code': 'BadFormula',
                  'details': [{'code': 'Message', 'message': 'Line 1: work is undefined'}]}}""";

        PoolHealth on = health(steady(2), AUTO, broken);

        assertThat(on.state()).isEqualTo(State.READY);
        assertThat(on.isHealthy()).isFalse();
        assertThat(on.errors().get(0).details()).containsExactly("Message: Line 1: work is undefined");
        assertThat(on.errors().get(0))
                .hasToString("Autoscale error, 3h ago: BadFormula; Message: Line 1: work is undefined");
        assertThat(health(steady(2), fixed(2, 0), broken).isHealthy()).isTrue();
        assertThat(health(steady(2), AUTO, broken.replace("2025", "2024")).errors())
                .noneMatch(ScalingError::isCurrent);
    }

    @Test
    void anEvaluationThatIsLongDueIsNotHealthy() {
        String everyFiveMinutes = "'scaleSettings': {'autoScale': {'formula': 'a=1', 'evaluationInterval': 'PT5M'}}";
        Function<Duration, PoolHealth> lastRun = age ->
                health(steady(2), everyFiveMinutes, "'autoScaleRun': {'evaluationTime': '" + NOW.minus(age) + "'}");

        assertThat(lastRun.apply(Duration.ofMinutes(15)).isHealthy()).isTrue();
        PoolHealth stalled = lastRun.apply(Duration.ofDays(1));
        assertThat(stalled.isHealthy()).isFalse();
        assertThat(stalled.isAutoScaleOverdue()).isTrue();
        assertThat(stalled.toString()).endsWith("Autoscale is overdue: it last ran 1d ago");
    }

    @Test
    void anAgeIsNeverNegative() {
        PoolHealth health = health(steady(0), fixed(1, 0), failedResize(1, "2025-03-12T12:00:05Z"));

        assertThat(health.errors().get(0).age()).contains(Duration.ZERO);
    }

    private PoolHealth health(String... fields) {
        String json = ("{'name': 'p', 'properties': {" + String.join(", ", fields) + "}}").replace('\'', '"');
        return PoolHealth.of(ArmJson.read(json, poolClass), NOW);
    }

    private static String steady(int nodes) {
        return "'provisioningState': 'Succeeded', 'allocationState': 'Steady', 'currentDedicatedNodes': " + nodes;
    }

    private static String fixed(int dedicated, int lowPriority) {
        return "'scaleSettings': {'fixedScale': {'targetDedicatedNodes': " + dedicated + ", 'targetLowPriorityNodes': "
                + lowPriority + "}}";
    }

    private static String failedResize(int target, String time) {
        return "'resizeOperationStatus': {'targetDedicatedNodes': " + target + ", 'startTime': '" + time
                + "', 'errors': [{'code': 'AccountCoreQuotaReached', 'message': 'No cores\\nleft.'}]}";
    }

    private static String evaluated(String time, String results) {
        return "'autoScaleRun': {'evaluationTime': '" + time + "', 'results': '" + results + "'}";
    }
}
