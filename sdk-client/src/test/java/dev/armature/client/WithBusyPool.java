package dev.armature.client;

import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.core.ResourceArgs;
import dev.armature.fixtures.FakeArm;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;

/** A pool of three dedicated nodes and a low-priority one, on a clock that the client's waits move. */
abstract class WithBusyPool {
    static final Duration SIX_HOURS = Duration.ofHours(6);
    static final PoolArgs SMALL = Specimens.pool("render").with("scaleSettings", ScaleSettingsArgs.fixed(3, 1));
    static final PoolArgs LARGE = SMALL.with("vmSize", "Standard_D8s_v5");
    static final PoolArgs RENAMED = LARGE.with("poolName", "render-2");
    static final ScaleSettingsArgs AUTO =
            ScaleSettingsArgs.auto("$TargetDedicatedNodes = 3; $NodeDeallocationOption = taskcompletion;");

    @AutoClose
    final FakeArm azure = FakeTime.paused();

    final FakeTime time = new FakeTime(azure);
    final ArmClient arm = time.client().build();
    private int setUpCalls;

    /** Makes the pool, and starts tasks of this length on its nodes. */
    Pool busy(PoolArgs args, Duration tasks) {
        arm.send(Pools.createOrUpdate(SUBSCRIPTION, args));
        azure.advance(Duration.ofMinutes(3)).holdBusy(args.id(SUBSCRIPTION).toString(), tasks);
        forgetWrites();
        return read(args);
    }

    void forgetWrites() {
        setUpCalls = azure.exchanges().size();
    }

    Pool read(PoolArgs args) {
        return arm.send(Pools.get(args.id(SUBSCRIPTION)));
    }

    PlanSet plans(ResourceArgs<?>... desired) {
        return arm.plan(SUBSCRIPTION, List.of(desired));
    }

    Pool read() {
        return arm.send(Pools.get(POOL));
    }

    /** The writes since the pool was made, each with its status. */
    List<String> writes() {
        return azure.exchanges().stream()
                .skip(setUpCalls)
                .filter(call -> !call.method().equals("GET"))
                .map(call -> call.method() + " " + call.status())
                .toList();
    }

    void assertReadyAs(PoolArgs args) {
        Pool pool = arm.waitUntilReady(Pools.get(args.id(SUBSCRIPTION)), SIX_HOURS);
        assertThat(Plan.between(pool, args).changes()).isEmpty();
        assertThat(pool.currentDedicatedNodes()).contains(3);
        assertThat(azure.killedTasks()).isZero();
    }
}
