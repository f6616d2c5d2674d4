package dev.armature.client;

import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.core.ServiceException;
import dev.armature.core.Validation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShrinkTest extends WithBusyPool {
    private static final Duration TWO_HOURS = Duration.ofHours(2);
    private static final PoolArgs SHRUNK = SMALL.with("scaleSettings", ScaleSettingsArgs.fixed(1));
    private static final PoolArgs REQUEUING = SHRUNK.with("scaleSettings.fixedScale.nodeDeallocationOption", "Requeue");

    @Test
    void aShrinkLetsRunningTasksFinish() {
        busy(SMALL, Duration.ofMinutes(10));

        assertThat(plans(SHRUNK).warnings()).isEmpty();
        arm.apply(plans(SHRUNK));

        assertThat(read().currentDedicatedNodes()).contains(1);
        assertThat(azure.killedTasks()).isZero();
    }

    @Test
    void ifTheTasksOutlastTheResizeTheFailureSaysHowToWaitOrToKillThem() {
        busy(SMALL, TWO_HOURS);

        assertThatThrownBy(() -> arm.apply(plans(SHRUNK)))
                .isInstanceOf(ServiceException.class)
                .hasMessageContainingAll("did not shrink", "nodeDeallocationOption to Requeue", "plan.draining(");
        assertThat(azure.killedTasks()).isZero();

        arm.apply(plans(REQUEUING));
        assertThat(read().currentDedicatedNodes()).contains(1);
        assertThat(azure.killedTasks()).isEqualTo(3);
    }

    @Test
    void aPutThatCarriesAnUnfinishedShrinkOverKillsNothing() {
        PoolArgs withIdentity = SMALL.with(
                "identity",
                Map.of("type", "UserAssigned", "userAssignedIdentities", List.of(PlanSamples.IDENTITY + "a")));
        busy(withIdentity, TWO_HOURS);
        assertThatThrownBy(() -> arm.apply(plans(withIdentity.with("scaleSettings", ScaleSettingsArgs.fixed(1)))))
                .hasMessageContaining("did not shrink");
        forgetWrites();

        arm.apply(plans(SMALL.without("scaleSettings")));

        assertThat(writes()).containsExactly("PUT 200");
        assertThat(azure.killedTasks()).isZero();
    }

    @Test
    void argumentsThatAskForItKillTasksAndThePlanSaysSo() {
        busy(SMALL, TWO_HOURS);

        assertThat(plans(REQUEUING).warnings()).singleElement().asString().contains("kills the tasks", "Requeue");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDrainWaitsForAsLongAsItAllowsAndWinsOverTheArguments(boolean requeuing) {
        busy(SMALL, TWO_HOURS);
        PoolArgs desired = requeuing ? REQUEUING : SHRUNK;

        arm.apply(arm.plan(SUBSCRIPTION, desired).draining(Duration.ofHours(3)));

        assertThat(time.elapsed()).isGreaterThan(TWO_HOURS);
        assertThat(read().currentDedicatedNodes()).contains(1);
        assertThat(plans(desired).hasChanges()).isFalse();
        assertThat(azure.killedTasks()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$TargetDedicatedNodes = 1;",
                "// taskcompletion\n$TargetDedicatedNodes = 1;",
                "$TargetDedicatedNodes = 1; $NodeDeallocationOption = taskcompletion; $NodeDeallocationOption = requeue;",
                "$TargetDedicatedNodes = 1; $NodeDeallocationOption = time().hour > 8 ? taskcompletion : terminate;",
                "$TargetDedicatedNodes = 1; stop(); $NodeDeallocationOption = taskcompletion;"
            })
    void aFormulaThatMayKillTasksIsWarnedOfAndRefusedWithADrain(String formula) {
        busy(SMALL, TWO_HOURS);
        PlanSet plans = plans(SMALL.with("scaleSettings", ScaleSettingsArgs.auto(formula)));

        assertThat(plans.warnings()).anyMatch(warning -> warning.contains("running tasks are killed"));
        assertThatThrownBy(() -> arm.apply(plans.draining(SIX_HOURS)))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContaining("$NodeDeallocationOption = taskcompletion");
        assertThat(writes()).isEmpty();
    }

    @Test
    void theOptionMayComeThroughAVariable() {
        busy(SMALL, TWO_HOURS);
        String formula = "gently = taskcompletion; $NodeDeallocationOption = gently; $TargetDedicatedNodes = 1;";

        assertThat(plans(SMALL.with("scaleSettings", ScaleSettingsArgs.auto(formula)))
                        .warnings())
                .noneMatch(warning -> warning.contains("killed"));
    }

    @Test
    void aPlansOwnWarningsCountAsErrorsWhenAskedFor() {
        busy(SMALL, TWO_HOURS);
        Validation strict = Validation.on().warningsAsErrors();

        assertThatThrownBy(() -> arm.apply(arm.plan(SUBSCRIPTION, REQUEUING, strict)))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContainingAll("counts as an error", "kills the tasks");
        assertThat(writes()).isEmpty();
    }

    static Stream<PoolArgs> missedByPresentNodes() {
        return Stream.of(
                SMALL.with("startTask.commandLine", "true"),
                SMALL.with(
                        "applicationPackages[0]",
                        Map.of("id", Specimens.ACCOUNT + "/applications/blender", "version", "4")),
                SMALL.with(
                        "identity",
                        Map.of("type", "UserAssigned", "userAssignedIdentities", List.of(PlanSamples.IDENTITY + "a"))));
    }

    @ParameterizedTest
    @MethodSource("missedByPresentNodes")
    void recyclingGivesAChangeToEveryNode(PoolArgs desired) {
        busy(SMALL, TWO_HOURS);
        PlanSet plans = plans(desired);

        assertThat(plans.warnings()).singleElement().asString().contains("present nodes do not get", "recycling()");
        assertThatThrownBy(() -> arm.apply(plans.recycling())).hasMessageContaining("without a drain");
        List<Long> nodes = new ArrayList<>();
        arm.apply(
                plans.recycling().draining(SIX_HOURS),
                step -> nodes.add(step.currentNodes().orElseThrow()));

        assertThat(nodes).containsSubsequence(4L, 0L, 4L);
        assertReadyAs(desired);
    }
}
