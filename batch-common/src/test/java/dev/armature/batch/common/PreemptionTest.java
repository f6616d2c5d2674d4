package dev.armature.batch.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreemptionTest {
    private static final TaskLoad LOAD = TaskLoad.burst(200, Duration.ofHours(1));
    private static final AutoScaleFormula SPOT = AutoScaleFormula.fixed(0, 20);

    @Test
    void nodesAreTakenAtTheRateAndCostNothingWhileAway() {
        Simulation result = AutoScaleFormula.fixed(0, 1000)
                .simulate(Scenario.builder(LOAD)
                        .preemption(25)
                        .nodeStartTime(Duration.ZERO)
                        .duration(Duration.ofHours(100))
                        .build());

        // A node runs for four hours on average, and is then away for one.
        assertThat(result.nodeHours()).isCloseTo(80_000, withinPercentage(2));
        assertThat(result.preemptions()).isCloseTo(20_000, withinPercentage(2));
        assertThat(result.peakNodes()).isEqualTo(1000);
        assertThat(result.requeuedTasks()).isPositive();
        assertThat(result.completedTasks()).isEqualTo(LOAD.size());
        assertThat(result.toSvg()).contains("Pre-empted nodes");
    }

    @Test
    void theSeedDecidesWhichNodes() {
        Scenario.Builder scenario = Scenario.builder(LOAD).preemption(20);

        assertThat(SPOT.simulate(scenario.seed(1).build()).toJson())
                .isEqualTo(SPOT.simulate(scenario.seed(1).build()).toJson())
                .isNotEqualTo(SPOT.simulate(scenario.seed(2).build()).toJson());
    }

    @Test
    void withNoRateTheResultSaysSo() {
        Scenario noRate = Scenario.builder(LOAD).build();

        assertThat(SPOT.simulate(noRate).toString()).contains("no rate of pre-emption");
        assertThat(SPOT.simulate(Scenario.builder(LOAD).preemption(0).build()).toString())
                .doesNotContain("pre-empt");
        assertThat(AutoScaleFormula.fixed(20, 0).simulate(noRate).toString()).doesNotContain("pre-empt");
    }

    @Test
    void dedicatedNodesAreNeverTaken() {
        Scenario scenario = Scenario.builder(LOAD).preemption(100).build();

        assertThat(AutoScaleFormula.fixed(20, 0).simulate(scenario).preemptions())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3, 4})
    void atAHighRateFallingBackToDedicatedNodesFinishesSooner(long seed) {
        Scenario scenario = Scenario.builder(LOAD).preemption(60).seed(seed).build();
        Simulation stubborn = SPOT.simulate(scenario);
        Simulation fallsBack = AutoScaleFormula.parse("""
                        lost = max(0, $PreemptedNodeCount.GetSample(1));
                        $TargetDedicatedNodes = min(20, $TargetDedicatedNodes + lost);
                        $TargetLowPriorityNodes = 20 - $TargetDedicatedNodes;
                        $NodeDeallocationOption = taskcompletion;""").simulate(scenario);

        assertThat(fallsBack.finishTime().orElseThrow())
                .isLessThan(stubborn.finishTime().orElseThrow());
        assertThat(fallsBack.requeuedTasks()).isLessThan(stubborn.requeuedTasks() / 2);
    }
}
