package dev.armature.pulumi;

import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.Context;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.batch.v20250601.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20250601.inputs.ImageReferenceArgs;
import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs;
import dev.armature.containerservice.v20260601.Fleet;
import dev.armature.containerservice.v20260601.FleetArgs;
import dev.armature.containerservice.v20260601.FleetMemberArgs;
import dev.armature.containerservice.v20260601.FleetUpdateStrategyArgs;
import dev.armature.containerservice.v20260601.inputs.GateConfigurationArgs;
import dev.armature.containerservice.v20260601.inputs.UpdateRunStrategyArgs;
import dev.armature.containerservice.v20260601.inputs.UpdateStageArgs;
import dev.armature.core.Validation;
import dev.armature.pulumi.Program.Hidden;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PulumiDocTest {
    static void stack(Context ctx) {
        PoolArgs args = PoolArgs.builder()
                .resourceGroupName("render")
                .accountName("studio")
                .vmSize("Standard_D4s_v5")
                .deploymentConfiguration(DeploymentConfigurationArgs.virtualMachine(
                        ImageReferenceArgs.marketplace("canonical", "ubuntu-24_04-lts", "server"),
                        "batch.node.ubuntu 24.04"))
                .scaleSettings(ScaleSettingsArgs.fixed(4))
                .build();

        ArmResource<Pool> workers = new ArmResource<>("workers", args);

        ctx.export("poolId", workers.id());
        ctx.export("nodes", workers.state().applyValue(Pool::currentDedicatedNodes));
    }

    @Test
    void aProgram() {
        Program program = Program.update()
                .answering("workers", Given.POOL_ID, Map.of("currentDedicatedNodes", 4))
                .run(scope -> stack(scope.context()));

        assertThat(program.exported("poolId").getValueNullable()).isEqualTo(Given.POOL_ID);
        assertThat(program.exported("nodes").getValueNullable()).hasToString("Optional[4]");
        assertThat(program.warnings).isEmpty();
    }

    @Test
    void inputsFromOtherResources() {
        Program program = Program.preview().run(scope -> linkPool(scope.context(), Program.idOf("subnet")));

        assertThat(program.inputs("workers"))
                .containsEntry("networkConfiguration", Map.of("subnetId", Program.UNKNOWN))
                .containsEntry("userAccounts", List.of(Map.of("name", "admin", "password", new Hidden("from-config"))));
    }

    private static void linkPool(Context ctx, Output<String> subnetId) {
        PoolArgs args = ArmResourceTest.pool();
        Inputs<PoolArgs> inputs = Inputs.of(args)
                .with("networkConfiguration.subnetId", subnetId)
                .with("userAccounts[0].name", Output.of("admin"))
                .with("userAccounts[0].password", ctx.config().requireSecret("password"));

        new ArmResource<>("workers", inputs);
    }

    @Test
    void aPlaceholderForARequiredField() {
        Program program = Program.update()
                .answering("storefront", "fleet_id", Map.of("name", "storefront1a2b3c4d"))
                .run(scope -> joinFleet(Given.CLUSTER_ID));

        assertThat(program.input("canary", "fleetName")).isEqualTo("storefront1a2b3c4d");
    }

    private static void joinFleet(String clusterId) {
        FleetArgs fleetArgs = FleetArgs.builder()
                .resourceGroupName("shop")
                .location("westeurope")
                .build();
        ArmResource<Fleet> fleet = new ArmResource<>("storefront", fleetArgs);

        FleetMemberArgs member = FleetMemberArgs.builder()
                .resourceGroupName("shop")
                .fleetName("") // replaced below
                .clusterResourceId(clusterId)
                .build();
        new ArmResource<>("canary", Inputs.of(member).with("fleetName", fleet.name()));
    }

    @Test
    void aGate() {
        Program program = Program.update().run(scope -> declareGate());

        assertThat(program.input("rings", "strategy", "stages", 0, "afterGates"))
                .isEqualTo(List.of(Map.of("type", "Approval", "displayName", "Sign-off")));
    }

    private static void declareGate() {
        UpdateStageArgs canary = UpdateStageArgs.of("canary", "first").toBuilder()
                .afterGates(List.of(GateConfigurationArgs.approval("Sign-off")))
                .build();
        FleetUpdateStrategyArgs rings = FleetUpdateStrategyArgs.builder()
                .resourceGroupName("shop")
                .fleetName("storefront")
                .strategy(UpdateRunStrategyArgs.builder()
                        .stages(List.of(canary, UpdateStageArgs.of("production", "rest")))
                        .build())
                .build();
        new ArmResource<>("rings", rings);
    }

    @Test
    void skippingARule() {
        Program program =
                Program.preview().run(scope -> skip(ArmResourceTest.pool().with("taskSlotsPerNode", 300)));

        assertThat(program.input("workers", "taskSlotsPerNode")).isEqualTo(300.0);
        assertThat(program.registered.get("workers").getProtect()).isTrue();
    }

    private static void skip(PoolArgs args) {
        new ArmResource<>(
                "workers",
                Inputs.of(args).validation(Validation.skipping("task-slots-range")),
                CustomResourceOptions.builder().protect(true).build());
    }

    @Test
    void lookingUp() {
        Program program = Program.update()
                .answering("shared", Given.POOL_ID, Map.of("vmSize", "Standard_D4s_v5"))
                .run(scope -> scope.watch("size", sizeOf(Given.POOL_ID)));

        assertThat(program.watched("size").getValueNullable()).isEqualTo("Standard_D4s_v5");
    }

    private static Output<String> sizeOf(String poolId) {
        ArmResource<Pool> shared = ArmResource.get("shared", Pool.class, Output.of(poolId), null);
        Output<String> size = shared.state().applyValue(pool -> pool.vmSize().orElseThrow());
        return size;
    }
}
