package dev.armature.client;

import static dev.armature.client.Specimens.POOL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.PoolPatchArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.core.ServiceException;
import dev.armature.core.ValidationException;
import dev.armature.fixtures.Exchange;
import dev.armature.fixtures.Fault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrainTest extends WithBusyPool {
    private static final Duration TWO_HOURS = Duration.ofHours(2);

    @Test
    void tasksFinishAndThenThePoolChangesAndGrowsAgain() {
        Plan<Pool> plan = Plan.between(busy(SMALL, TWO_HOURS), LARGE).draining(SIX_HOURS);
        List<ApplyStep> steps = new ArrayList<>();

        arm.apply(plan, steps::add);

        assertThat(time.elapsed()).isBetween(TWO_HOURS, TWO_HOURS.plusMinutes(15));
        assertThat(steps)
                .map(ApplyStep::toString)
                .containsExactly(
                        "1/5 Wait until render is steady (4 nodes, target 4)",
                        "2/5 Shrink render to zero as its running tasks end, within 6h (4 nodes, target 4)",
                        "2/5 Shrink render to zero as its running tasks end, within 6h (4 nodes, target 0)",
                        "2/5 Shrink render to zero as its running tasks end, within 6h (0 nodes, target 0)",
                        "3/5 Change render (0 nodes, target 0)",
                        "4/5 Give render the scale that was asked for (0 nodes, target 0)",
                        "4/5 Give render the scale that was asked for (0 nodes, target 4)",
                        "5/5 Wait until render has its nodes (0 nodes, target 4)",
                        "5/5 Wait until render has its nodes (4 nodes, target 4)");
        assertThat(steps.get(2).currentNodes()).hasValue(4);
        assertThat(steps.get(2).targetNodes()).hasValue(0);
        assertThat(plan.toString())
                .containsSubsequence(
                        steps.stream().map(ApplyStep::description).distinct().toList());
        assertThat(plan.warnings()).isEmpty();
        assertReadyAs(LARGE);
    }

    @Test
    void theRequestsThatAPlanShowsAreThoseThatItSends() {
        PoolArgs named = SMALL.with("displayName", "x").with("scaleSettings", AUTO);
        PoolArgs desired = LARGE.with("scaleSettings", AUTO);
        Plan<Pool> plan = Plan.between(busy(named, TWO_HOURS), desired).draining(SIX_HOURS);

        arm.apply(plan);

        assertThat(writes()).containsExactly("POST 200", "PATCH 200", "PUT 200", "PATCH 200");
        assertThat(azure.exchanges().stream()
                        .skip(1)
                        .filter(call -> !call.method().equals("GET")))
                .map(Exchange::requestBody)
                .containsExactlyElementsOf(plan.requests().stream()
                        .map(request -> request.body().orElse(""))
                        .toList());
        assertReadyAs(desired);
    }

    @Test
    void aResizeThatTimesOutIsSentAgain() {
        arm.apply(Plan.between(busy(SMALL, Duration.ofHours(30)), LARGE).draining(Duration.ofDays(2)));

        assertThat(writes()).hasSize(4);
        assertReadyAs(LARGE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whenTheWaitRunsOutTheOldScaleIsPutBack(boolean autoscaling) {
        PoolArgs old = autoscaling ? SMALL.with("scaleSettings", AUTO) : SMALL;
        Plan<Pool> plan = Plan.between(busy(old, SIX_HOURS), LARGE).draining(Duration.ofMinutes(2));

        assertThatThrownBy(() -> arm.apply(plan))
                .isInstanceOf(WaitTimeoutException.class)
                .hasMessageContainingAll(
                        "after 2m, with",
                        "Done: Wait until render is steady",
                        "Stopped at: Shrink",
                        "old scale was put back");
        assertReadyAs(old);
    }

    @Test
    void whenTheChangeIsRefusedTheOldScaleIsPutBack() {
        Plan<Pool> plan = Plan.between(busy(SMALL, TWO_HOURS), LARGE).draining(SIX_HOURS);
        Map<String, String> headers = Map.of("x-ms-request-id", "r-1");
        azure.failNext(
                "PATCH",
                "",
                Fault.delay(Duration.ZERO),
                Fault.response(400, headers, "{\"error\":{\"code\":\"NoSuchSize\"}}"));

        ServiceException e = catchThrowableOfType(ServiceException.class, () -> arm.apply(plan));

        assertThat(e.code()).contains("NoSuchSize");
        assertThat(e.requestId()).contains("r-1");
        assertThat(e).hasMessageContainingAll("Stopped at: Change render", "old scale was put back");
        assertReadyAs(SMALL);
    }

    @Test
    void aListenerThatThrowsCallsTheDrainOff() {
        Plan<Pool> plan = Plan.between(busy(SMALL, TWO_HOURS), LARGE).draining(SIX_HOURS);

        assertThatIllegalStateException()
                .isThrownBy(() -> arm.apply(plan, step -> {
                    if (step.targetNodes().orElseThrow() == 0) {
                        throw new IllegalStateException("Enough");
                    }
                }));
        assertReadyAs(SMALL);
    }

    @Test
    void itNeedsAScaleToReturnTo() {
        Pool pool = busy(SMALL, TWO_HOURS);

        for (Plan<Pool> plan : List.of(
                Plan.between(pool, LARGE.without("scaleSettings")),
                Plan.between(pool, LARGE).ignoring("scaleSettings"),
                Plan.between(pool, LARGE).ignoring("scaleSettings.fixedScale.targetDedicatedNodes"),
                Plan.between(pool, SMALL.without("scaleSettings").with("applicationLicenses[0]", "maya")))) {
            assertThatThrownBy(() -> arm.apply(plan.allowingReplacement().draining(SIX_HOURS)))
                    .isInstanceOf(PlanRefusedException.class)
                    .hasMessageContaining("what scale to return to");
        }
        assertThat(writes()).isEmpty();
    }

    @Test
    void everyStepIsValidatedBeforeTheFirstWrite() {
        Pool pool = busy(SMALL, TWO_HOURS);

        for (PoolArgs bad : List.of(
                LARGE.with("taskSlotsPerNode", 999), LARGE.with("scaleSettings", ScaleSettingsArgs.auto("a = ;")))) {
            assertThatThrownBy(() -> arm.apply(Plan.between(pool, bad).draining(SIX_HOURS)))
                    .isInstanceOf(ValidationException.class);
        }
        assertThat(writes()).isEmpty();
    }

    @Test
    void whatOthersChangeMeanwhileIsNotOverwritten() {
        Plan<Pool> plan = Plan.between(busy(SMALL, TWO_HOURS), LARGE).draining(SIX_HOURS);

        assertThatThrownBy(() -> arm.apply(
                        plan,
                        onceDraining(() -> arm.send(Pools.update(
                                POOL,
                                PoolPatchArgs.builder()
                                        .tags(Map.of("owner", "ops"))
                                        .build())))))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContainingAll("Not listed: tags.owner", "old scale was put back");
        assertReadyAs(SMALL.with("tags.owner", "ops"));
    }

    @Test
    void anOperatorWhoScalesThePoolUpHasTheLastWord() {
        Plan<Pool> plan = Plan.between(busy(SMALL, TWO_HOURS), LARGE).draining(SIX_HOURS);

        assertThatThrownBy(() -> arm.apply(plan, onceDraining(() -> {
                    arm.send(Pools.stopResize(POOL));
                    arm.send(Pools.update(
                            POOL,
                            PoolPatchArgs.builder()
                                    .scaleSettings(ScaleSettingsArgs.fixed(9, 1))
                                    .build()));
                })))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContaining("was given another scale");
        assertThat(read().currentDedicatedNodes()).contains(9);
    }

    private static Consumer<ApplyStep> onceDraining(Runnable action) {
        AtomicBoolean done = new AtomicBoolean();
        return step -> {
            if (step.targetNodes().orElseThrow() == 0 && !done.getAndSet(true)) {
                action.run();
            }
        };
    }

    @Test
    void aChangeThatNeedsNoEmptyPoolIsNotDrainedFor() {
        arm.apply(
                Plan.between(busy(SMALL, TWO_HOURS), SMALL.with("tags.a", "1")).draining(SIX_HOURS));

        assertThat(writes()).containsExactly("PATCH 200");
    }

    @Test
    void aPatchToZeroNeedsBothKindsOfNode() {
        busy(SMALL, TWO_HOURS);

        for (ScaleSettingsArgs zero : List.of(ScaleSettingsArgs.fixed(0), ScaleSettingsArgs.fixed(0, 0))) {
            arm.send(Pools.update(
                    POOL, PoolPatchArgs.builder().scaleSettings(zero).build()));
            azure.advance(Duration.ofMinutes(3));
            assertThat(read().currentLowPriorityNodes()).contains(zero.equals(ScaleSettingsArgs.fixed(0)) ? 1 : 0);
        }
    }
}
