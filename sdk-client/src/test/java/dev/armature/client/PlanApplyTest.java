package dev.armature.client;

import static dev.armature.client.PlanSamples.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.batch.v20240701.inputs.UserAccountArgs;
import dev.armature.core.Secret;
import dev.armature.core.ServiceException;
import dev.armature.core.ValidationException;
import dev.armature.fixtures.Exchange;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Samples;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The guards of {@code apply}. */
class PlanApplyTest {
    private final FakeArm azure = FakeArm.start().seed(Samples.pool());
    private final ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();
    private final PoolArgs existing = Pool.fromJson(Samples.pool()).toArgs();
    private final PoolArgs licensed =
            existing.toBuilder().addApplicationLicense("maya").build();

    @AfterEach
    void stop() {
        azure.close();
    }

    private List<String> writes() {
        return azure.exchanges().stream()
                .map(Exchange::method)
                .filter(method -> !method.equals("GET"))
                .toList();
    }

    @Test
    void theSameArgumentsAppliedTwiceWriteOnce() {
        PoolArgs args = existing.toBuilder().poolName("second").build();

        Pool first = arm.apply(arm.plan(SUBSCRIPTION, args));
        Pool second = arm.apply(arm.plan(SUBSCRIPTION, args));

        assertThat(writes()).containsExactly("PUT");
        assertThat(second.id()).isEqualTo(first.id());
    }

    @Test
    void refusesAChangeThatNeedsAnEmptyPoolUntilItIsEmpty() {
        PoolArgs bigger = existing.toBuilder().vmSize("Standard_D8s_v5").build();
        Plan<Pool> plan = arm.plan(SUBSCRIPTION, bigger).allowingReplacement();

        assertThatThrownBy(() -> arm.apply(plan))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContainingAll("render-linux", "6 nodes", "vmSize");
        assertThat(writes()).isEmpty();

        azure.pauseClock();
        arm.apply(arm.plan(
                SUBSCRIPTION,
                existing.toBuilder().scaleSettings(ScaleSettingsArgs.fixed(0)).build()));
        Plan<Pool> madeWhileDraining = arm.plan(SUBSCRIPTION, bigger);
        azure.advance(Duration.ofHours(1));
        assertThat(arm.apply(madeWhileDraining).vmSize()).contains("STANDARD_D8S_V5");
    }

    @Test
    void replacesOnlyWhenAllowed() {
        Plan<Pool> plan = arm.plan(SUBSCRIPTION, licensed);

        assertThatThrownBy(() -> arm.apply(plan))
                .isInstanceOf(PlanRefusedException.class)
                .hasMessageContainingAll("applicationLicenses[0]", "allowingReplacement()");
        assertThat(writes()).isEmpty();

        assertThat(arm.apply(plan.allowingReplacement()).applicationLicenses()).containsExactly("maya");
        assertThat(writes()).containsExactly("DELETE", "PUT");
    }

    @Test
    void validatesBeforeItDeletes() {
        UserAccountArgs user =
                UserAccountArgs.builder().name("ann").password(Secret.unknown()).build();
        Plan<Pool> plan =
                arm.plan(SUBSCRIPTION, licensed.toBuilder().addUserAccount(user).build());

        assertThatThrownBy(() -> arm.apply(plan.allowingReplacement())).isInstanceOf(ValidationException.class);
        assertThat(writes()).isEmpty();
    }

    @Test
    void aStalePlanNeitherOverwritesNorDeletes() {
        Plan<Pool> update =
                arm.plan(SUBSCRIPTION, existing.toBuilder().putTag("a", "mine").build());
        Plan<Pool> replacement = arm.plan(SUBSCRIPTION, licensed).allowingReplacement();
        arm.apply(arm.plan(
                SUBSCRIPTION, existing.toBuilder().putTag("a", "theirs").build()));

        assertThatThrownBy(() -> arm.apply(update))
                .isInstanceOfSatisfying(
                        ServiceException.class, e -> assertThat(e.status()).isEqualTo(412));
        assertThatThrownBy(() -> arm.apply(replacement)).hasMessageContaining("has changed since the plan was made");
        assertThat(arm.send(Pools.get(existing.id(SUBSCRIPTION))).tags()).containsEntry("a", "theirs");
    }

    @Test
    void removingATagFromABusyPoolLeavesItsSize() {
        PoolArgs desired = existing.toBuilder()
                .tags(Map.of())
                .scaleSettings(Optional.empty())
                .build();

        Pool pool = arm.apply(arm.plan(SUBSCRIPTION, desired));

        assertThat(pool.tags()).isEmpty();
        assertThat(pool.get("scaleSettings.fixedScale.targetDedicatedNodes")).contains(4);
    }
}
