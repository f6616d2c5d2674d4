package dev.armature.batch.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.armature.core.Severity;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What goes into a formula and comes out of it, as Java values. */
class AutoScaleFormulaTest {
    private static final PoolMetrics NEW_POOL = PoolMetrics.at(Instant.EPOCH);

    @Test
    void givesFindings() {
        String text = "\n$TargetDedicatedNodes = true";
        AutoScaleFormula formula = AutoScaleFormula.parse(text);

        assertThat(formula.findings()).isUnmodifiable().singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("autoscale-formula-unknown-name");
            assertThat(finding.severity()).isEqualTo(Severity.ERROR);
            assertThat(List.of(finding.line(), finding.column())).containsExactly(2, 25);
            assertThat(finding.message()).isEqualTo("true is never set. Write 1 for true and 0 for false.");
            assertThat(finding.toString()).startsWith("ERROR at line 2, column 25: true is never set.");
        });
        AutoScaleFormula again = AutoScaleFormula.parse(text);
        assertThat(formula).hasToString(text).isEqualTo(again).hasSameHashCodeAs(again);
        assertThat(formula.findings()).isEqualTo(again.findings()).hasSameHashCodeAs(again.findings());
        assertThat(formula).isNotEqualTo(AutoScaleFormula.parse("a = b"));
        assertThat(formula.findings())
                .isNotEqualTo(AutoScaleFormula.parse(" " + text + "r").findings());
    }

    @Test
    void seesEveryReading() {
        PoolMetrics pool = NEW_POOL.withNodes(1, 2)
                .withTargets(3, 4)
                .withTaskSlotsPerNode(5)
                .withSteady(Metric.ACTIVE_TASKS, 6, Duration.ofMinutes(2))
                .withSamples(Metric.RUNNING_TASKS, 7, 8)
                .withSampleDelay(Duration.ofSeconds(30));

        AutoScaleResult result = AutoScaleFormula.parse("""
                        nodes = vec($CurrentDedicatedNodes, $CurrentLowPriorityNodes, $TaskSlotsPerNode);
                        tasks = vec($ActiveTasks.GetSample(9), $RunningTasks.GetSample(9));
                        """).evaluate(pool);

        assertThat(result.targetDedicatedNodes()).isEqualTo(3);
        assertThat(result.targetLowPriorityNodes()).isEqualTo(4);
        assertThat(result.deallocationOption()).isEqualTo("Requeue");
        assertThat(result.variables()).isEqualTo(Map.of("nodes", "[1,2,5]", "tasks", "[6,6,6,7]"));
        assertThat(AutoScaleResult.parse(result.toString())).isEqualTo(result).hasSameHashCodeAs(result);
    }

    @Test
    void givesAFailure() {
        AutoScaleResult result = AutoScaleFormula.parse("a = b").evaluate(NEW_POOL);

        assertThat(result.errorCode()).hasValue("AutoScalingFormulaEvaluationError");
        assertThat(result.errorMessage()).hasValue("Line 1, Col 5: b is not set.");
    }

    @Test
    void anOptionIsEqualInAnyCase() {
        assertThat(withOption("taskcompletion").deallocationOption()).isEqualTo("TaskCompletion");
        assertThat(withOption("Hibernate").deallocationOption()).isEqualTo("Hibernate");
        assertThat(withOption("Hibernate"))
                .isEqualTo(withOption("hibernate"))
                .hasSameHashCodeAs(withOption("hibernate"))
                .isNotEqualTo(withOption("requeue"));
    }

    @Test
    void aNullMetricIsNamed() {
        assertThatNullPointerException()
                .isThrownBy(() -> NEW_POOL.withSamples(null, 1))
                .withMessage("metric");
    }

    private static AutoScaleResult withOption(String option) {
        return AutoScaleResult.parse("$TargetDedicatedNodes=1;$NodeDeallocationOption=" + option);
    }
}
