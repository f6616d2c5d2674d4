package dev.armature.client;

import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.azure.core.http.HttpClient;
import com.azure.core.http.jdk.httpclient.JdkHttpClientBuilder;
import com.azure.core.util.Configuration;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.core.ArmException;
import dev.armature.core.ArmRequest;
import dev.armature.core.JsonObject;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.WritableResource;
import dev.armature.core.internal.json.Trees;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Fault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;

/** The three promises, on random sets, allowances, faults and cut-offs. */
class PlanSetPropertyTest {
    private static final HttpClient HTTP =
            new JdkHttpClientBuilder().configuration(Configuration.NONE).build();
    private static final int CASES = Integer.getInteger("cases", 120);

    enum Outcome {
        REFUSED,
        FAILED,
        APPLIED
    }

    @Test
    void nothingIsLostAndApplyingAgainGetsThere() {
        Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
        SplittableRandom seeds = new SplittableRandom(20270102);
        for (int i = 0; i < CASES; i++) {
            long seed = seeds.nextLong();
            try (FakeArm azure = FakeTime.paused()) {
                outcomes.merge(new Trial(azure, new Random(seed)).run(), 1, Integer::sum);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("Seed " + seed + ": " + e, e);
            }
        }
        assertThat(outcomes)
                .hasSize(3)
                .allSatisfy((outcome, count) -> assertThat(count).isGreaterThan(CASES / 10));
    }

    private static final class Trial {
        private final FakeArm azure;
        private final Random random;
        private final RandomChange change;
        private final ArmClient arm;

        Trial(FakeArm azure, Random random) {
            this.azure = azure;
            this.random = random;
            change = new RandomChange(random);
            arm = client().build();
        }

        /** Threads that wait side by side each move the clock, so time-outs are long. */
        private ArmClientBuilder client() {
            return new FakeTime(azure).client().httpClient(HTTP).timeout(Duration.ofDays(30));
        }

        Outcome run() {
            List<ResourceArgs<?>> live = new ArrayList<>(change.before);
            live.addAll(change.bystanders);
            List<Resource> before = arm.apply(arm.plan(SUBSCRIPTION, live));
            before.stream()
                    .filter(Pool.class::isInstance)
                    .forEach(pool ->
                            azure.holdBusy(pool.id().toString(), Duration.ofMinutes(random.nextBoolean() ? 10 : 90)));
            if (random.nextInt(8) == 0) {
                azure.quota(RandomChange.NEW_SIZE, 8);
            }
            PlanSet plans = change.plan(arm);
            Throwable foreseen = catchThrowable(plans::check);
            int calls = azure.exchanges().size();

            Throwable failure = catchThrowable(() -> (foreseen == null ? unreliable() : arm).apply(plans));

            azure.clearFaults();
            assertOnlyListedChanges(plans, before, failure != null);
            if (foreseen != null || failure instanceof PlanRefusedException) {
                assertThat(failure).isInstanceOf(PlanRefusedException.class);
                assertThat(azure.exchanges().stream().skip(calls))
                        .allMatch(call -> call.method().equals("GET"));
                return Outcome.REFUSED;
            }
            if (failure != null) {
                assertThat(failure).isInstanceOf(ArmException.class);
                applyAgain();
            }
            assertThat(change.plan(arm).hasChanges()).as("%s", change.plan(arm)).isFalse();
            assertFixedPoolsHaveTheirNodes();
            assertThat(change.mayKill || azure.killedTasks() == 0)
                    .as("no task is killed by%n%s", plans)
                    .isTrue();
            return failure == null ? Outcome.APPLIED : Outcome.FAILED;
        }

        /** At once if the set drains. Otherwise a shrink can end only once the tasks have. */
        private void applyAgain() {
            azure.quota(RandomChange.NEW_SIZE, 1000).advance(Duration.ofHours(change.isDraining ? 0 : 2));
            arm.apply(change.plan(arm));
        }

        /** One call meets a fault, and after a crash no other gets out. */
        private ArmClient unreliable() {
            int at = random.nextInt(30);
            boolean crashes = random.nextBoolean();
            Fault fault = List.of(Fault.status(400), Fault.status(501).afterEffect(), Fault.status(503), Fault.quota())
                    .get(random.nextInt(4));
            AtomicInteger sent = new AtomicInteger();
            return client().addPolicy((call, next) -> {
                        int number = sent.getAndIncrement();
                        if (number == at) {
                            azure.failNext("*", "", fault);
                        }
                        return number > at && crashes
                                ? Mono.error(new IllegalStateException("Crashed"))
                                : next.process();
                    })
                    .build();
        }

        private void assertOnlyListedChanges(PlanSet plans, List<Resource> before, boolean isCutOff) {
            Map<ResourceId, Plan<?>> byId = plans.plans().stream().collect(Collectors.toMap(Plan::id, plan -> plan));
            for (Resource resource : before) {
                var old = (WritableResource<?>) resource;
                Plan<?> plan = byId.get(old.id());
                Optional<JsonObject> now = arm.find(
                        ArmRequest.get(old.id(), old.toArgs().resourceType().apiVersion()));
                if (plan == null || plan.action() == Plan.Action.NONE) {
                    assertThat(now.map(json -> Trees.member(json, "etag")))
                            .as("%s", old.id())
                            .isEqualTo(old.etag());
                } else if (plan.action() == Plan.Action.UPDATE) {
                    Set<String> listed =
                            plan.changes().stream().map(Trial::field).collect(Collectors.toSet());
                    if (isCutOff && plan.toString().contains("Shrink")) {
                        listed.add("scaleSettings");
                    }
                    assertThat(arm.plan(SUBSCRIPTION, old.toArgs()).changes())
                            .map(Trial::field)
                            .as("%s", plan)
                            .isSubsetOf(Stream.concat(
                                            listed.stream(), isCutOff ? Stream.of("provisioningState") : Stream.empty())
                                    .toList());
                }
            }
        }

        private static String field(Change change) {
            return change.path().split("[.\\[]", -1)[0];
        }

        private void assertFixedPoolsHaveTheirNodes() {
            for (ResourceArgs<?> args : change.after) {
                if (args instanceof PoolArgs pool
                        && pool.get("scaleSettings.fixedScale").isPresent()) {
                    Pool now = arm.send(Pools.get(pool.id(SUBSCRIPTION)));
                    assertThat(now.get("currentDedicatedNodes"))
                            .isEqualTo(pool.get("scaleSettings.fixedScale.targetDedicatedNodes"));
                    assertThat(now.health().state()).hasToString("READY");
                }
            }
        }
    }
}
