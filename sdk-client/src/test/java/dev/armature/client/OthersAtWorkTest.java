package dev.armature.client;

import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.PoolPatchArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.fixtures.Fault;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A drain takes hours, in which others go on using the account. */
class OthersAtWorkTest extends WithBusyPool {
    private static final Duration TASKS = Duration.ofMinutes(20);
    private static final PoolArgs AUTOMATIC = SMALL.with("scaleSettings", AUTO);
    private static final PoolArgs EMPTY =
            SMALL.with("poolName", "other").with("scaleSettings", ScaleSettingsArgs.fixed(0));

    @Test
    void aPoolThatGotNodesDuringAnothersDrainIsNotReplaced() {
        busy(SMALL, TASKS);
        idle(EMPTY);
        PlanSet plans = plans(LARGE, EMPTY.with("applicationLicenses", List.of("maya")))
                .map(plan -> plan.action() == Plan.Action.UPDATE ? plan.draining(SIX_HOURS) : plan)
                .allowingReplacement();

        assertThatThrownBy(() -> arm.apply(plans, onceAt("Shrink render", () -> putToWork(EMPTY))))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContainingAll("Pool other has changed", "Applied: Pool render", "Not begun: Pool other");

        assertThat(azure.killedTasks()).isZero();
    }

    @Test
    void aPoolThatGotNodesDuringAnothersDrainGetsNoFormulaThatKillsTasks() {
        busy(SMALL, TASKS);
        String asleep = idle(EMPTY.with(
                        "scaleSettings", ScaleSettingsArgs.auto("$TargetDedicatedNodes = $PendingTasks;")))
                .toJson();
        Runnable wake = () -> azure.seed(asleep.replace("DedicatedNodes\":0", "DedicatedNodes\":2"));
        PoolArgs rash = EMPTY.with("scaleSettings", ScaleSettingsArgs.auto("$TargetDedicatedNodes = 0;"));
        PlanSet plans = plans(LARGE, rash).draining(SIX_HOURS);

        assertThatThrownBy(() -> arm.apply(plans, onceAt("Shrink render", wake)))
                .hasMessageContainingAll("running tasks are killed", "Not begun: Pool other");

        assertThat(read(EMPTY).currentDedicatedNodes()).contains(2);
    }

    @Test
    void aPoolIsReadOnceMoreBeforeItIsDeleted() {
        PlanSet plans = arm.planDeletion(List.of(idle(EMPTY)));

        assertThatThrownBy(() -> arm.apply(plans, onceAt("Delete", () -> putToWork(EMPTY))))
                .isInstanceOf(PlanRefusedException.class);

        assertThat(writes()).containsExactly("PATCH 200");
    }

    @Test
    void aSizeThatIsSetOnceTheFormulaIsOffStays() {
        Plan<Pool> plan = Plan.between(busy(AUTOMATIC, TASKS), LARGE).draining(SIX_HOURS);

        assertThatThrownBy(() -> arm.apply(plan, onceAt("Shrink", () -> scale(SMALL, 9))))
                .hasMessageNotContaining("put back");

        assertThat(read().get("scaleSettings.fixedScale.targetDedicatedNodes")).contains(9);
    }

    @Test
    void aTagThatIsSetOnceTheFormulaIsOffDoesNotCostTheFormula() {
        Plan<Pool> plan = Plan.between(busy(AUTOMATIC, TASKS), LARGE).draining(SIX_HOURS);
        PoolPatchArgs tag = PoolPatchArgs.builder().tags(Map.of("a", "b")).build();

        assertThatThrownBy(() -> arm.apply(plan, onceAt("Shrink", () -> arm.send(Pools.update(POOL, tag)))))
                .hasMessageContaining("old scale was put back");

        assertThat(read().get("scaleSettings.autoScale")).isPresent();
    }

    /** Azure has been seen to answer so, though for a pool that had no nodes. */
    @Test
    void aTargetThatMovesAsTheFormulaIsTurnedOffIsNobodysDoing() {
        Pool pool = busy(AUTOMATIC, TASKS);
        String answer = pool.toJson()
                .replaceFirst("\"autoScale\":\\{[^}]*}", "\"fixedScale\":{\"targetDedicatedNodes\":0}")
                .replace("Steady", "Resizing");
        azure.failNext(
                "POST",
                "disableAutoScale",
                Fault.response(200, Map.of(), answer).afterEffect());

        arm.apply(Plan.between(pool, LARGE).draining(SIX_HOURS));

        assertReadyAs(LARGE);
    }

    @Test
    void aSizeThatIsSetWhileThePoolSettlesStays() {
        busy(SMALL, TASKS);
        scale(SMALL, 6);
        Plan<Pool> plan = Plan.between(read(), LARGE).draining(SIX_HOURS);
        Runnable overrule = () -> {
            azure.advance(Duration.ofMinutes(3));
            scale(SMALL, 20);
        };

        assertThatThrownBy(() -> arm.apply(plan, onceAt("Wait until", overrule)))
                .hasMessageContaining("was given another scale");

        assertThat(read().get("scaleSettings.fixedScale.targetDedicatedNodes")).contains(20);
    }

    @Test
    void aFormulaThatIsSetJustBeforeItIsTurnedOffStays() {
        Plan<Pool> plan = Plan.between(busy(AUTOMATIC, TASKS), LARGE).draining(SIX_HOURS);
        ScaleSettingsArgs theirs = ScaleSettingsArgs.auto("theirs = 3; $TargetDedicatedNodes = theirs;");

        assertThatThrownBy(() -> arm.apply(plan, onceAt("Wait until", () -> scale(SMALL, theirs))))
                .hasMessageContaining("was given another scale");

        assertThat(read().toJson()).contains("theirs = 3");
    }

    private static Consumer<ApplyStep> onceAt(String step, Runnable deed) {
        AtomicBoolean isDone = new AtomicBoolean();
        return progress -> {
            if (progress.description().startsWith(step) && !isDone.getAndSet(true)) {
                deed.run();
            }
        };
    }

    private Pool idle(PoolArgs pool) {
        arm.send(Pools.createOrUpdate(SUBSCRIPTION, pool));
        azure.advance(Duration.ofMinutes(3));
        forgetWrites();
        return read(pool);
    }

    private void putToWork(PoolArgs pool) {
        scale(pool, 5);
        azure.advance(Duration.ofMinutes(3)).holdBusy(pool.id(SUBSCRIPTION).toString(), Duration.ofDays(9));
    }

    private void scale(PoolArgs pool, int nodes) {
        scale(pool, ScaleSettingsArgs.fixed(nodes));
    }

    private void scale(PoolArgs pool, ScaleSettingsArgs scale) {
        arm.send(Pools.update(
                pool.id(SUBSCRIPTION),
                PoolPatchArgs.builder().scaleSettings(scale).build()));
    }
}
