package dev.armature.client;

import static dev.armature.client.PlanSamples.onlyRequest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.batch.v20250601.Pools;
import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs;
import dev.armature.batch.v20250601.inputs.UserAccountArgs;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.FleetMemberArgs;
import dev.armature.core.Secret;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Samples;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlansDocTest {
    private final FakeArm azure = FakeArm.start().seed(Samples.pool());
    private final ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();
    private final Pool current =
            arm.send(Pools.get(Pool.fromJson(Samples.pool()).id()));
    private final String subscriptionId = current.id().subscriptionId();

    @AfterEach
    void stop() {
        azure.close();
    }

    @Test
    void planAndApply() {
        PoolArgs desired = current.toArgs().toBuilder()
                .scaleSettings(ScaleSettingsArgs.fixed(8, 2))
                .putTag("owner", "lighting")
                .build();

        Plan<Pool> plan = arm.plan(subscriptionId, desired);
        String diff = plan.toString();
        Pool pool = arm.apply(plan);

        assertThat(diff).isEqualTo("""
                        UPDATE Pool render-linux
                          in subscription 11111111-2222-3333-4444-555555555555, resource group render-rg, batchAccounts/renderfarm
                          ~ scaleSettings.fixedScale.targetDedicatedNodes: 4 -> 8
                          + tags.owner: "lighting"
                        Sends PATCH""");
        assertThat(Plan.between(pool, desired).action()).isEqualTo(Plan.Action.NONE);
    }

    @Test
    void manyResources() {
        FleetArgs fleet = Specimens.fleet();
        FleetMemberArgs member = Specimens.member();
        PoolArgs pool = current.toArgs().with("vmSize", "Standard_D8s_v5");

        PlanSet plans = arm.plan(subscriptionId, List.of(fleet, member, pool)).draining(Duration.ofHours(6));
        String diff = plans.toString();
        arm.apply(plans, System.out::println);

        assertThat(diff).endsWith("2 to create, 1 to update, 0 to replace, 0 unchanged.");
        assertThat(arm.plan(subscriptionId, List.of(fleet, member, pool)).hasChanges())
                .isFalse();
    }

    @Test
    void ignoring() {
        PoolArgs desired = current.toArgs().toBuilder()
                .tags(Map.of("team", "rendering"))
                .metadata(List.of())
                .build();

        Plan<Pool> plan = Plan.between(current, desired).ignoring("tags.cost.centre", "metadata['pipeline']");

        assertThat(plan.action()).isEqualTo(Plan.Action.NONE);
    }

    @Test
    void resending() {
        UserAccountArgs user = UserAccountArgs.builder()
                .name("render")
                .password(Secret.of("first"))
                .build();
        PoolArgs desired = current.toArgs().toBuilder()
                .poolName("empty")
                .scaleSettings(ScaleSettingsArgs.fixed(0))
                .addUserAccount(user)
                .build();
        arm.apply(arm.plan(subscriptionId, desired));

        Plan<Pool> plan = arm.plan(subscriptionId, desired).resending("userAccounts['render'].password");

        assertThat(onlyRequest(plan)).startsWith("PATCH").contains("first");
    }

    @Test
    void replacing() {
        arm.apply(arm.plan(subscriptionId, Specimens.fleet()));
        FleetArgs moved = Specimens.fleet().with("location", "northeurope");

        Fleet fleet = arm.apply(arm.plan(subscriptionId, moved).allowingReplacement());

        assertThat(fleet.location()).contains("northeurope");
    }

    @Test
    void draining() {
        azure.holdBusy(current.id().toString(), Duration.ofHours(2));

        PoolArgs desired = current.toArgs().with("vmSize", "Standard_D8s_v5");
        Plan<Pool> plan = arm.plan(subscriptionId, desired).draining(Duration.ofHours(6));
        Pool pool = arm.apply(plan, System.out::println);

        assertThat(azure.killedTasks()).isZero();

        assertThat(pool.vmSize()).contains("STANDARD_D8S_V5");
        assertThat(plan).hasToString("""
                        UPDATE Pool render-linux
                          in subscription 11111111-2222-3333-4444-555555555555, resource group render-rg, batchAccounts/renderfarm
                          ~ vmSize: "STANDARD_D4S_V5" -> "Standard_D8s_v5"  [needs an empty pool]
                        Step 1: Wait until render-linux is steady
                        Step 2: Shrink render-linux to zero as its running tasks end, within 6h
                        Step 3: Change render-linux
                        Step 4: Give render-linux the scale that was asked for
                        Step 5: Wait until render-linux has its nodes
                        Sends PATCH, then PATCH, then PATCH""");
    }

    @Test
    void aDrainThatTimesOut() {
        PoolArgs desired = current.toArgs().with("vmSize", "Standard_D8s_v5");

        azure.pauseClock().holdBusy(current.id().toString(), Duration.ofHours(2));
        Plan<Pool> plan = arm.plan(subscriptionId, desired).draining(Duration.ofSeconds(1));
        assertThatThrownBy(() -> arm.apply(plan)).isInstanceOf(WaitTimeoutException.class);

        assertThat(azure.killedTasks()).isZero();
        assertThat(arm.send(Pools.get(current.id())).toArgs()).isEqualTo(current.toArgs());
    }

    @Test
    void renaming() {
        PoolArgs next = current.toArgs().with("poolName", "render-2").with("vmSize", "Standard_D8s_v5");
        Pool pool = arm.apply(Plan.between(current, next).allowingReplacement().draining(Duration.ofHours(6)));

        assertThat(pool.currentDedicatedNodes()).contains(4);
        assertThat(arm.find(Pools.get(current.id()))).isEmpty();
    }
}
