package dev.armature.client;

import static dev.armature.client.Specimens.ACCOUNT;
import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.PoolListOptions;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.core.ServiceException;
import dev.armature.fixtures.Fault;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Plans and waits on a pool that is not steady, or not seen whole. */
class ResizingPoolTest extends WithBusyPool {
    private static final PoolArgs GROWN = SMALL.with("scaleSettings", ScaleSettingsArgs.fixed(8, 1));

    @Test
    void aNewScaleWaitsForTheResizeUnderWay() {
        arm.send(Pools.createOrUpdate(SUBSCRIPTION, SMALL));

        arm.apply(arm.plan(SUBSCRIPTION, GROWN));
        arm.apply(arm.plan(SUBSCRIPTION, SMALL.with("scaleSettings", AUTO)).draining(SIX_HOURS));

        assertThat(writes()).containsExactly("PUT 200", "PATCH 200", "PATCH 200");
    }

    @Test
    void thatWaitEndsAtTheClientsTimeOut() {
        arm.send(Pools.createOrUpdate(SUBSCRIPTION, SMALL));
        ArmClient hasty = time.client().timeout(Duration.ofMinutes(1)).build();

        assertThatThrownBy(() -> hasty.apply(hasty.plan(SUBSCRIPTION, GROWN)))
                .isInstanceOf(WaitTimeoutException.class)
                .hasMessage("Pool render is still resizing after 1m, with 0 nodes");
    }

    @Test
    void aConflictIsTriedAgainButNotForEver() {
        busy(SMALL, SIX_HOURS);
        azure.failNext("PATCH", "", Fault.status(409));
        arm.apply(arm.plan(SUBSCRIPTION, GROWN));
        assertThat(writes()).containsExactly("PATCH 409", "PATCH 200");

        azure.failNext("PATCH", "", Collections.nCopies(9, Fault.status(409)).toArray(Fault[]::new));
        assertThatThrownBy(() -> arm.apply(arm.plan(SUBSCRIPTION, GROWN.with("tags.a", "1"))))
                .isInstanceOf(ServiceException.class);
    }

    @Test
    void nodesOnTheirWayCountAsNodes() {
        arm.send(Pools.createOrUpdate(SUBSCRIPTION, SMALL));

        assertThatThrownBy(() -> arm.apply(arm.plan(SUBSCRIPTION, LARGE)))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContainingAll("awaits 4 nodes", "plan.draining(");
    }

    @Test
    void theReadyWaitEndsEarlyOnAQuotaAndAnotherSizeCanThenBeTried() {
        azure.failNext("PUT", "", Fault.quota());
        arm.send(Pools.createOrUpdate(SUBSCRIPTION, SMALL));

        ServiceException e =
                catchThrowableOfType(ServiceException.class, () -> arm.waitUntilReady(Pools.get(POOL), SIX_HOURS));

        assertThat(e.code()).contains("AccountVMSeriesCoreQuotaReached");
        assertThat(e).hasMessageContaining("0 of 3 dedicated");
        assertThat(time.elapsed()).isEqualTo(Duration.ofMinutes(10));
        assertThat(arm.apply(arm.plan(SUBSCRIPTION, LARGE)).vmSize()).contains("STANDARD_D8S_V5");
    }

    @Test
    void aPartialViewIsNeverWrittenFrom() {
        PoolArgs whole = SMALL.with("tags.team", "fx")
                .with("metadata[0]", Map.of("name", "a", "value", "1"))
                .with(
                        "startTask",
                        Map.of("commandLine", "x", "environmentSettings", List.of(Map.of("name", "A", "value", "1"))));
        busy(whole, SIX_HOURS);
        var options = PoolListOptions.builder()
                .select("vmSize", "deploymentConfiguration", "startTask")
                .build();
        Pool part = arm.list(Pools.list(ACCOUNT, options)).findFirst().orElseThrow();

        for (PoolArgs desired : List.of(
                part.toArgs().without("startTask.environmentSettings[0]"),
                part.toArgs().with("tags.a", "1"))) {
            assertThatThrownBy(() -> arm.apply(Plan.between(part, desired)))
                    .isInstanceOf(PlanRefusedException.class)
                    .hasMessageContainingAll("Not listed: ", "tags.team", "metadata[0]");
        }
        assertThatThrownBy(() -> arm.apply(Plan.between(
                        part,
                        whole.with("scaleSettings", ScaleSettingsArgs.fixed(2, 1))
                                .with("scaleSettings.fixedScale.nodeDeallocationOption", "Requeue"))))
                .hasMessageContaining("Not listed: Shrinking it kills");
        assertThat(writes()).isEmpty();

        arm.apply(Plan.between(part, part.toArgs().without("startTask.environmentSettings[0]"))
                .ignoring("tags", "metadata"));
        assertThat(writes()).containsExactly("PUT 200");
        assertReadyAs(whole.without("startTask.environmentSettings[0]"));
    }
}
