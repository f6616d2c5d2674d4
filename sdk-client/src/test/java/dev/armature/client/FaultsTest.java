package dev.armature.client;

import static dev.armature.client.Specimens.FLEET;
import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.azure.core.http.HttpPipeline;
import com.azure.core.http.HttpPipelineBuilder;
import com.azure.core.http.jdk.httpclient.JdkHttpClientBuilder;
import com.azure.core.http.policy.HttpPipelinePolicy;
import com.azure.core.http.policy.RetryPolicy;
import com.azure.core.util.Configuration;
import com.sun.net.httpserver.HttpServer;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.Pools;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.core.ArmRequest;
import dev.armature.core.NoContent;
import dev.armature.core.ServiceException;
import dev.armature.fixtures.Exchange;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Fault;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Mono;

class FaultsTest {
    private static final ArmRequest<Pool> CREATE = Pools.createOrUpdate(SUBSCRIPTION, Specimens.pool("render"));
    private static final Fault LOST = Fault.drop().afterEffect();

    @AutoClose
    private final FakeArm azure = FakeArm.start();

    private final ArmClient arm = builder().build();

    private ArmClientBuilder builder() {
        return ArmClient.builder().endpoint(azure.endpoint()).retryOptions(Stub.quickRetries(1));
    }

    private static Fault throttled(int seconds) {
        return Fault.response(429, Map.of("Retry-After", Integer.toString(seconds)), "");
    }

    @Test
    void aThrottledCallWaitsAsAskedAndSucceeds() {
        azure.failNext("PUT", "", throttled(2));
        long start = System.nanoTime();
        assertThat(arm.send(CREATE).id()).isEqualTo(POOL);
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofSeconds(2));
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 503})
    void retriesAreBounded(int status) {
        azure.failShare(1, 1, Fault.status(status));
        assertThat(catchThrowableOfType(ServiceException.class, () -> arm.send(CREATE))
                        .status())
                .isEqualTo(status);
        assertThat(azure.exchanges()).hasSize(2);
    }

    @Test
    void aRetryIsNotAwaitedPastTheTimeOut() {
        azure.failNext("PUT", "", throttled(7200));
        assertThat(catchThrowableOfType(ServiceException.class, () -> arm.send(CREATE))
                        .retryAfter())
                .hasValue(Duration.ofHours(2));
    }

    @Test
    void aSilentServerDoesNotHoldAWaitUp() {
        azure.failNext("GET", "", Fault.delay(Duration.ofMinutes(1)));
        assertThatThrownBy(() -> arm.waitUntil(Pools.get(POOL), pool -> true, Duration.ZERO))
                .isInstanceOf(WaitTimeoutException.class);
    }

    @Test
    void aRetryMakesUpForALostAnswer() {
        azure.failNext("PUT", "", LOST);
        assertThat(arm.send(CREATE).id()).isEqualTo(POOL);
    }

    @Test
    void aWriteWhoseAnswersAreAllLostHasAnUnknownOutcome() {
        azure.failNext("PUT", "", LOST, LOST, Fault.status(504), Fault.status(504), LOST, Fault.status(429));
        for (int i = 0; i < 3; i++) {
            assertThatThrownBy(() -> arm.send(CREATE))
                    .isInstanceOf(OutcomeUnknownException.class)
                    .hasMessageContaining("may have taken effect");
        }
        assertThat(arm.find(Pools.get(POOL))).isPresent();
    }

    @Test
    void soHasA412ThatTheFirstAttemptMayHaveCaused() {
        HttpPipelinePolicy asyncOnly = (call, next) -> next.process();
        HttpPipeline own = new HttpPipelineBuilder()
                .httpClient(new JdkHttpClientBuilder()
                        .configuration(Configuration.NONE)
                        .build())
                .policies(new RetryPolicy(Stub.quickRetries(1)))
                .build();
        ArmClient onOwnPipeline =
                ArmClient.builder().endpoint(azure.endpoint()).pipeline(own).build();
        for (ArmClient client : List.of(arm, builder().addPolicy(asyncOnly).build(), onOwnPipeline)) {
            for (Fault fault : List.of(LOST, Fault.status(503).afterEffect())) {
                azure.failNext("PUT", "", fault);
                assertThatThrownBy(() -> client.send(CREATE.ifAbsent()))
                        .isInstanceOf(OutcomeUnknownException.class)
                        .cause()
                        .isInstanceOfSatisfying(
                                ServiceException.class,
                                e -> assertThat(e.status()).isEqualTo(412));
                arm.send(Pools.delete(POOL));
            }
        }
    }

    @Test
    void a412AfterThrottlingIsJustA412() {
        arm.send(CREATE);
        azure.failNext("PUT", "", Fault.status(429));
        assertThat(catchThrowableOfType(ServiceException.class, () -> arm.send(CREATE.ifAbsent()))
                        .status())
                .isEqualTo(412);
    }

    @Test
    void readsAndWritesThatNeverLeftArePlainFailures() {
        azure.failShare(1, 1, Fault.drop());
        assertThatThrownBy(() -> arm.send(Pools.get(POOL))).isInstanceOf(TransportException.class);
        assertThatThrownBy(() -> arm.send(Fleets.listCredentials(FLEET))).isInstanceOf(TransportException.class);
        ArmClient refused = builder()
                .httpClient(request -> Mono.error(new ConnectException("refused")))
                .build();
        assertThatThrownBy(() -> refused.send(CREATE))
                .isInstanceOf(TransportException.class)
                .hasMessageContaining("refused");
    }

    @Test
    void anInterruptedThreadSendsNothing() {
        Thread.currentThread().interrupt();
        Throwable failure = catchThrowable(() -> arm.send(CREATE));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure).isInstanceOf(TransportException.class).hasMessageContaining("interrupted");
        assertThat(azure.exchanges()).isEmpty();
    }

    @Test
    void anInterruptKeepsItsFlagWhereverItLands() throws Exception {
        azure.failNext("PUT", "", Fault.delay(Duration.ofMinutes(1)).afterEffect());
        assertThat(interrupted(
                        () -> arm.send(CREATE), () -> arm.find(Pools.get(POOL)).isPresent()))
                .isInstanceOf(OutcomeUnknownException.class);

        azure.failNext("GET", "", throttled(600));
        assertThat(interrupted(() -> arm.send(Pools.get(POOL)), () -> lastStatus() == 429))
                .isInstanceOf(TransportException.class);

        assertThat(interrupted(
                        () -> arm.waitUntil(Pools.get(POOL), pool -> false, Duration.ofHours(1)),
                        () -> lastStatus() == 200))
                .isInstanceOf(TransportException.class);

        azure.pauseClock();
        Operation<NoContent> deleting = arm.begin(Pools.delete(POOL));
        assertThat(interrupted(deleting::await, () -> true))
                .isInstanceOfSatisfying(
                        OutcomeUnknownException.class,
                        e -> assertThat(e.resumeToken()).isPresent());
    }

    private int lastStatus() {
        List<Exchange> exchanges = azure.exchanges();
        return exchanges.get(exchanges.size() - 1).status();
    }

    /** What a call throws when it is interrupted, once it has got so far. It must leave the flag set. */
    private static Throwable interrupted(Runnable call, BooleanSupplier underWay) throws Exception {
        FutureTask<Throwable> task = new FutureTask<>(() -> {
            Throwable failure = catchThrowable(call::run);
            assertThat(Thread.currentThread().isInterrupted()).isTrue();
            return failure;
        });
        Thread thread = new Thread(task);
        thread.start();
        while (!underWay.getAsBoolean() && !task.isDone()) {
            Thread.sleep(5);
        }
        thread.interrupt();
        return task.get(30, TimeUnit.SECONDS);
    }

    @Test
    @Timeout(30)
    void aBodyThatStallsDoesNotHoldAWaitUp() throws IOException {
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().write('{');
            exchange.getResponseBody().flush();
        });
        server.start();
        try {
            ArmClient stalled = ArmClient.builder()
                    .endpoint(
                            URI.create("http://127.0.0.1:" + server.getAddress().getPort()))
                    .build();
            assertThatThrownBy(() -> stalled.waitUntil(Pools.get(POOL), pool -> true, Duration.ZERO))
                    .isInstanceOf(WaitTimeoutException.class);
        } finally {
            server.stop(0);
        }
    }
}
