package dev.armature.client;

import static dev.armature.client.Specimens.ACCOUNT;
import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static dev.armature.client.WithBusyPool.AUTO;
import static dev.armature.client.WithBusyPool.LARGE;
import static dev.armature.client.WithBusyPool.RENAMED;
import static dev.armature.client.WithBusyPool.SIX_HOURS;
import static dev.armature.client.WithBusyPool.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.azure.core.http.HttpClient;
import com.azure.core.http.jdk.httpclient.JdkHttpClientBuilder;
import com.azure.core.http.policy.HttpPipelinePolicy;
import com.azure.core.util.Configuration;
import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.core.ArmException;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Fault;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import reactor.core.publisher.Mono;

/** Cuts a rollout off at each of its requests, and has a new plan finish it. */
class RolloutCutOffTest {
    private static final HttpClient HTTP =
            new JdkHttpClientBuilder().configuration(Configuration.NONE).build();

    enum Cut {
        CRASH_BEFORE,
        CRASH_AFTER,
        FAILURE_BEFORE,
        FAILURE_AFTER
    }

    static Stream<Arguments> rollouts() {
        PoolArgs auto = SMALL.with("scaleSettings", AUTO);
        return Stream.of(Cut.values())
                .flatMap(cut -> Stream.of(
                        Arguments.of(cut, SMALL, LARGE),
                        Arguments.of(cut, auto.with("displayName", "x"), LARGE.with("scaleSettings", AUTO)),
                        Arguments.of(cut, SMALL, SMALL.with("applicationLicenses[0]", "maya")),
                        Arguments.of(cut, SMALL, RENAMED),
                        Arguments.of(cut, auto, RENAMED.without("scaleSettings"))));
    }

    @ParameterizedTest(name = "{index} {0}")
    @MethodSource("rollouts")
    void aNewPlanFinishesTheWork(Cut cut, PoolArgs old, PoolArgs desired) {
        int at = 0;
        while (isCutOff(cut, at, old, desired)) {
            at++;
        }
        assertThat(at).as("requests in the rollout").isGreaterThan(6);
    }

    private static boolean isCutOff(Cut cut, int at, PoolArgs old, PoolArgs desired) {
        try (FakeArm azure = FakeTime.paused()) {
            ArmClient arm = new FakeTime(azure).client().httpClient(HTTP).build();
            arm.send(Pools.createOrUpdate(SUBSCRIPTION, old));
            azure.advance(Duration.ofMinutes(3)).holdBusy(POOL.toString(), Duration.ofMinutes(25));
            boolean renamed = !desired.id(SUBSCRIPTION).equals(POOL);
            Runnable watch =
                    () -> assertThat(!renamed || arm.list(Pools.list(ACCOUNT)).anyMatch(RolloutCutOffTest::hasNodes))
                            .as("one pool has nodes")
                            .isTrue();
            AtomicInteger sent = new AtomicInteger();
            ArmClient doomed = new FakeTime(azure)
                    .client()
                    .httpClient(HTTP)
                    .addPolicy(cutting(cut, at, sent, azure))
                    .build();

            Plan<Pool> first = plan(arm, desired);
            AtomicBoolean begun = new AtomicBoolean();
            Throwable failure = catchThrowable(() -> doomed.apply(first, step -> {
                begun.set(true);
                watch.run();
            }));
            if (failure != null) {
                assertThat(failure).isInstanceOf(ArmException.class);
                assertThat(begun.get()).isEqualTo(failure.getMessage().contains("again finishes the work"));
            }
            watch.run();
            arm.apply(plan(arm, desired), step -> watch.run());

            Pool pool = arm.waitUntilReady(Pools.get(desired.id(SUBSCRIPTION)), SIX_HOURS);
            assertThat(Plan.between(pool, desired).changes()).isEmpty();
            assertThat(pool.currentDedicatedNodes()).contains(3);
            assertThat(arm.list(Pools.list(ACCOUNT))).hasSize(1);
            assertThat(azure.killedTasks()).isZero();
            return sent.get() > at;
        } catch (AssertionError | ArmException e) {
            throw new AssertionError("Cut off at request " + at, e);
        }
    }

    private static boolean hasNodes(Pool pool) {
        return pool.currentDedicatedNodes().orElseThrow() > 0 && pool.health().state() != PoolHealth.State.DELETING;
    }

    private static Plan<Pool> plan(ArmClient arm, PoolArgs desired) {
        return arm.find(Pools.get(POOL))
                .map(old -> Plan.between(old, desired))
                .orElseGet(() -> arm.plan(SUBSCRIPTION, desired))
                .allowingReplacement()
                .draining(SIX_HOURS);
    }

    /** After a crash, no request gets out any more. */
    private static HttpPipelinePolicy cutting(Cut cut, int at, AtomicInteger sent, FakeArm azure) {
        return (call, next) -> {
            int number = sent.getAndIncrement();
            if (number == at) {
                Fault fault = Fault.status(cut.name().endsWith("AFTER") ? 501 : 403);
                azure.failNext("*", "", cut.name().endsWith("AFTER") ? fault.afterEffect() : fault);
            }
            return number > at && cut.name().startsWith("CRASH")
                    ? Mono.error(new IllegalStateException("Crashed"))
                    : next.process();
        };
    }
}
