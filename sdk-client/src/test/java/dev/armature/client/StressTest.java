package dev.armature.client;

import static dev.armature.client.Specimens.ACCOUNT;
import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolListOptions;
import dev.armature.batch.v20240701.PoolPatchArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.MetadataItemArgs;
import dev.armature.core.ArmRequest;
import dev.armature.core.ResourceId;
import dev.armature.core.ServiceException;
import dev.armature.fixtures.Exchange;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** One client, 16 threads and more than 1,000 calls, while a fifth of the answers go wrong. */
class StressTest {
    private static final int THREADS = 16;
    private static final int ROUNDS = 9;

    @AutoClose
    private final FakeArm azure = FakeArm.start().pageSize(25);

    private final ArmClient arm = ArmClient.builder()
            .endpoint(azure.endpoint())
            .retryOptions(Stub.quickRetries(15))
            .build();
    private final AtomicInteger calls = new AtomicInteger();
    private final AtomicInteger unknown = new AtomicInteger();

    @Test
    void noWriteIsLost() throws Exception {
        arm.send(Pools.createOrUpdate(SUBSCRIPTION, Specimens.pool(POOL.name())));
        arm.send(Pools.get(POOL));
        azure.failShare(
                0.2,
                5,
                Fault.status(429),
                Fault.status(503),
                Fault.status(503).afterEffect(),
                Fault.drop(),
                Fault.drop().afterEffect());
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        List<String> kept = new ArrayList<>();
        try {
            List<Callable<List<String>>> work = IntStream.range(0, THREADS)
                    .<Callable<List<String>>>mapToObj(i -> () -> work("t" + i))
                    .toList();
            for (Future<List<String>> done : threads.invokeAll(work)) {
                kept.addAll(done.get());
            }
        } finally {
            threads.shutdownNow();
        }
        List<Exchange> exchanges = azure.exchanges();
        azure.clearFaults();

        assertThat(arm.list(Pools.list(ACCOUNT))
                        .filter(pool -> !pool.id().equals(POOL))
                        .map(StressTest::notes)
                        .flatMap(List::stream))
                .hasSize(THREADS * ROUNDS / 3)
                .containsExactlyInAnyOrderElementsOf(kept);
        assertThat(notes(arm.send(Pools.get(POOL)))).hasSize(THREADS).doesNotHaveDuplicates();
        assertThat(calls).hasValueGreaterThanOrEqualTo(1_000);
        assertThat(unknown).hasPositiveValue();
        long faults = exchanges.stream()
                .filter(exchange -> Set.of(0, 429, 503).contains(exchange.status()))
                .count();
        assertThat((double) faults / exchanges.size()).isBetween(0.15, 0.25);
    }

    /** Makes pools, notes its name in each and deletes two in three. Then competes for the shared pool. */
    private List<String> work(String thread) {
        List<String> kept = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            String name = thread + "-" + round;
            ResourceId id = ACCOUNT.child("pools", name);
            try {
                send(Pools.createOrUpdate(SUBSCRIPTION, Specimens.pool(name)).ifAbsent());
            } catch (OutcomeUnknownException e) {
                unknown.incrementAndGet();
            }
            note(id, name);
            PoolListOptions own = PoolListOptions.builder()
                    .nameStartsWith(thread + "-")
                    .maxResults(2)
                    .build();
            calls.incrementAndGet();
            assertThat(arm.list(Pools.list(ACCOUNT, own))).hasSize(kept.size() + 1);
            if (round % 3 == 0) {
                kept.add(name);
            } else {
                send(Pools.delete(id));
            }
            calls.incrementAndGet();
            assertThat(arm.find(Pools.get(id)).isPresent()).isEqualTo(kept.contains(name));
        }
        note(POOL, thread);
        return kept;
    }

    /** Adds to a pool's metadata by read, change and conditional write. */
    private void note(ResourceId id, String note) {
        for (Pool pool = send(Pools.get(id)); !notes(pool).contains(note); pool = send(Pools.get(id))) {
            List<MetadataItemArgs> items = Stream.concat(notes(pool).stream(), Stream.of(note))
                    .map(name -> MetadataItemArgs.of(name, "x"))
                    .toList();
            try {
                send(Pools.update(id, PoolPatchArgs.builder().metadata(items).build())
                        .ifMatch(pool.etag().orElseThrow()));
                assertThat(notes(send(Pools.get(id)))).contains(note);
            } catch (OutcomeUnknownException e) {
                unknown.incrementAndGet();
            } catch (ServiceException e) {
                // A plain refusal is a promise that nothing was written.
                assertThat(e.status()).isEqualTo(412);
                assertThat(notes(send(Pools.get(id)))).doesNotContain(note);
            }
        }
    }

    private <T> T send(ArmRequest<T> request) {
        calls.incrementAndGet();
        return arm.send(request);
    }

    private static List<String> notes(Pool pool) {
        return pool.metadata().stream().map(item -> item.name().orElseThrow()).toList();
    }
}
