package dev.armature.client;

import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.core.ServiceException;
import dev.armature.core.Validation;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Fault;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A drain is done when the nodes are back, and is not begun if they cannot come. */
class RefillTest extends WithBusyPool {
    private static final Duration TASKS = Duration.ofMinutes(20);
    private static final Fault SERVED = Fault.delay(Duration.ZERO);
    private static final PoolArgs OTHER = SMALL.with("poolName", "other");
    private static final PoolArgs OTHER_LARGE = LARGE.with("poolName", "other");

    @Test
    void aRefillThatFailsStopsTheSetAndARerunMendsIt() {
        busy(SMALL, TASKS);
        Pool untouched = busy(OTHER, TASKS);
        azure.failNext("PATCH", "/render", SERVED, SERVED, Fault.quota());

        assertThatThrownBy(() -> arm.apply(plans(LARGE, OTHER_LARGE).draining(SIX_HOURS)))
                .isInstanceOf(ServiceException.class)
                .hasMessageContainingAll("QuotaReached", "Failed: Pool render", "Not begun: Pool other");
        assertThat(read(OTHER)).isEqualTo(untouched);

        assertThat(plans(LARGE).toString()).contains("targetDedicatedNodes: 0 -> 3", "scale is sent again");
        arm.apply(plans(LARGE, OTHER_LARGE).draining(SIX_HOURS));
        assertThat(read().currentDedicatedNodes()).contains(3);
        assertThat(read(OTHER).currentDedicatedNodes()).contains(3);
    }

    static Stream<Arguments> obstacles() {
        return Stream.of(
                obstacle(azure -> azure.quota("Standard_D8s_v5", 0), "needs 24 dedicated cores of the family"),
                obstacle(
                        azure -> azure.accountQuota(23, 100),
                        "needs 24 dedicated cores, and the account's quota is 23"),
                obstacle(azure -> azure.accountQuota(100, 7), "needs 8 spot cores"),
                obstacle(azure -> azure.offerSize("Standard_D8s_v5", false), "does not offer the size"));
    }

    private static Arguments obstacle(Consumer<FakeArm> setUp, String reason) {
        return Arguments.of(setUp, reason);
    }

    @ParameterizedTest
    @MethodSource("obstacles")
    void aDrainIsRefusedIfTheNodesCannotComeBack(Consumer<FakeArm> setUp, String reason) {
        Plan<Pool> offline = Plan.between(busy(SMALL, TASKS), LARGE).draining(SIX_HOURS);
        setUp.accept(azure);

        assertThatThrownBy(() -> arm.apply(offline))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContaining(reason);
        assertThatThrownBy(plans(LARGE).draining(SIX_HOURS)::check).hasMessageContaining(reason);
        assertThat(writes()).isEmpty();
        assertThat(arm.plan(SUBSCRIPTION, RENAMED).warnings())
                .singleElement()
                .asString()
                .contains(reason);
    }

    @Test
    void spotNodesAreNotGivenUpForDedicatedOnesThatCannotBeHad() {
        busy(SMALL.with("scaleSettings", ScaleSettingsArgs.fixed(0, 4)), TASKS);
        azure.accountQuota(0, 100);
        PlanSet plans = plans(SMALL.with("scaleSettings", ScaleSettingsArgs.fixed(4, 0)));

        for (PlanSet swap : List.of(plans, plans.draining(SIX_HOURS))) {
            assertThatThrownBy(() -> arm.apply(swap))
                    .isInstanceOf(PlanRefusedException.class)
                    .hasMessageContainingAll("is not shrunk", "needs 8 dedicated cores");
        }
        assertThat(writes()).isEmpty();

        azure.accountQuota(8, 100);
        arm.apply(plans.draining(SIX_HOURS));
        assertThat(read().currentDedicatedNodes()).contains(4);
    }

    @Test
    void aPoolThatLacksSpotNodesCanStillGiveUpDedicatedOnes() {
        azure.accountQuota(100, 4);
        busy(SMALL.with("scaleSettings", ScaleSettingsArgs.fixed(4, 5)), TASKS);
        assertThat(read().currentLowPriorityNodes()).contains(2);

        assertThatCode(plans(SMALL.with("scaleSettings", ScaleSettingsArgs.fixed(0, 5)))::check)
                .doesNotThrowAnyException();
    }

    @Test
    void aSwapFreesTheQuotaBeforeAnotherPoolIsDrainedForIt() {
        busy(SMALL, TASKS);
        busy(OTHER, TASKS);
        azure.accountQuota(24, 100);

        arm.apply(plans(OTHER_LARGE, SMALL.with("scaleSettings", ScaleSettingsArgs.fixed(0, 4)))
                .draining(SIX_HOURS));

        assertReadyAs(OTHER_LARGE);
    }

    @Test
    void aRenamedPoolsFormulaCanCountOnTheOldPoolsQuota() {
        PoolArgs automatic = SMALL.with("scaleSettings", AUTO);
        Plan<Pool> plan = Plan.between(
                busy(automatic, TASKS),
                automatic.with("poolName", "render-2"),
                Validation.on().warningsAsErrors());
        azure.accountQuota(8, 100);

        assertThatThrownBy(() -> arm.apply(plan.allowingReplacement().draining(SIX_HOURS), step -> {
                    throw new IllegalStateException("begun");
                }))
                .hasMessage("begun");
    }

    @Test
    void aFormulaThatCannotGetBackToItsPresentSizeIsWarnedOf() {
        busy(SMALL.with("scaleSettings", AUTO), TASKS);
        PoolArgs larger = LARGE.with("scaleSettings", AUTO);
        azure.quota("Standard_D8s_v5", 8);

        assertThat(plans(larger).draining(SIX_HOURS).warnings())
                .singleElement()
                .asString()
                .contains("as many nodes as it has now", "needs 24 dedicated cores");

        azure.quota("Standard_D8s_v5", 24);
        assertThat(plans(larger).draining(SIX_HOURS).warnings()).isEmpty();
    }

    @Test
    void aPoolsOwnNodesMakeRoomForItsNewOnes() {
        busy(SMALL, TASKS);
        azure.accountQuota(24, 8);

        arm.apply(plans(LARGE).draining(SIX_HOURS));

        assertReadyAs(LARGE);
    }

    @Test
    void thePoolsOfASetShareTheQuota() {
        busy(SMALL, TASKS);
        busy(OTHER, TASKS);
        azure.quota("Standard_D8s_v5", 40);

        assertThatThrownBy(() -> arm.apply(plans(LARGE, OTHER_LARGE).draining(SIX_HOURS)))
                .hasMessageContainingAll("Pool other is not drained", "other pools take 24");
        assertThat(writes()).isEmpty();
    }

    @Test
    void aShrinkFreesTheQuotaBeforeAnotherPoolAsksForIt() {
        busy(SMALL, Duration.ofMinutes(5));
        azure.accountQuota(6, 100);
        PlanSet plans = plans(OTHER, SMALL.with("scaleSettings", ScaleSettingsArgs.fixed(0)));

        assertThat(plans.warnings()).isEmpty();
        arm.apply(plans);

        assertThat(read(OTHER).currentDedicatedNodes()).contains(3);
    }

    @Test
    void anAccountThatCannotBeReadIsSaidToBeUnchecked() {
        busy(SMALL, TASKS);
        azure.failNext("GET", "/virtualMachineSkus", Fault.status(403), Fault.status(403));
        PlanSet plans = plans(LARGE).draining(SIX_HOURS);

        assertThat(plans.warnings()).singleElement().asString().contains("was not checked", "403");
        arm.apply(plans);
        assertReadyAs(LARGE);
    }

    @Test
    void aSuccessorWhoseFormulaWantsNoNodesShowsFirstThatItCanGetOne() {
        PoolArgs idle = RENAMED.with(
                "scaleSettings", ScaleSettingsArgs.auto("$TargetDedicatedNodes = max(0, $PendingTasks.GetSample(1));"));
        Plan<Pool> plan =
                Plan.between(busy(SMALL, TASKS), idle).allowingReplacement().draining(SIX_HOURS);
        azure.failNext("PUT", "", Fault.quota());

        assertThatThrownBy(() -> arm.apply(plan)).hasMessageContainingAll("QuotaReached", "on trial");
        assertReadyAs(SMALL);

        arm.apply(plan);
        assertThat(arm.find(Pools.get(POOL))).isEmpty();
        assertThat(plans(idle).hasChanges()).isFalse();
    }

    @Test
    void aSetWaitsForNodesUnlessItIsToldNotTo() {
        azure.failNext("PUT", "", Fault.quota(), Fault.quota());

        assertThatThrownBy(() -> arm.apply(plans(SMALL))).hasMessageContaining("did not get its nodes");
        arm.apply(plans(OTHER).withoutWaiting());
        assertThat(read(OTHER).health().state()).hasToString("RESIZING");
        assertThatThrownBy(() -> arm.apply(plans(OTHER))).hasMessageContaining("did not get its nodes");
    }

    @Test
    void aPoolThatIsBeingDeletedIsWaitedForAndMadeAnew() {
        busy(SMALL, TASKS);
        arm.begin(Pools.delete(POOL));
        Plan<Pool> plan = arm.plan(SUBSCRIPTION, SMALL);

        assertThat(plan.action()).isEqualTo(Plan.Action.CREATE);
        arm.apply(PlanSet.of(List.of(plan)));

        assertThat(writes()).containsExactly("DELETE 202", "PUT 200");
        assertThat(read().currentDedicatedNodes()).contains(3);
    }
}
