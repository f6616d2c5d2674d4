package dev.armature.pulumi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.pulumi.core.Output;
import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.containerservice.v20260601.AutoUpgradeProfile;
import dev.armature.containerservice.v20260601.AutoUpgradeProfileArgs;
import dev.armature.containerservice.v20260601.Fleet;
import dev.armature.containerservice.v20260601.FleetArgs;
import dev.armature.containerservice.v20260601.FleetMember;
import dev.armature.containerservice.v20260601.FleetMemberArgs;
import dev.armature.containerservice.v20260601.FleetUpdateStrategy;
import dev.armature.containerservice.v20260601.FleetUpdateStrategyArgs;
import dev.armature.containerservice.v20260601.Gate;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.containerservice.v20260601.UpdateRunArgs;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Secret;
import dev.armature.fixtures.Samples;
import dev.armature.pulumi.Program.Hidden;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ArmResourceTest {
    private static final String FLEET_ID = Given.GROUP + "/providers/Microsoft.ContainerService/fleets/storefront";

    static PoolArgs pool() {
        return ArmJson.fromMap(Given.pool().build().asMap(), PoolArgs.class);
    }

    static Stream<Arguments> resources() {
        Map<String, ?> image =
                Map.of("publisher", "canonical", "offer", "ubuntu-24_04-lts", "sku", "server", "version", "latest");
        Map<String, ?> machine = Map.of("imageReference", image, "nodeAgentSkuId", "batch.node.ubuntu 24.04");
        Map<String, ?> stage = Map.of(
                "name",
                "canary",
                "groups",
                List.of(Map.of("name", "first")),
                "maxConcurrency",
                "2",
                "afterGates",
                List.of(Map.of("type", "Approval", "displayName", "Sign-off")));
        Map<String, ?> strategy = Map.of("stages", List.of(stage));
        return Stream.of(
                arguments(
                        PoolArgs.class,
                        "batch",
                        "v20250601",
                        "v20240701",
                        "Pool",
                        Map.of(
                                "resourceGroupName",
                                "render",
                                "accountName",
                                "studio",
                                "vmSize",
                                "Standard_D4s_v5",
                                "taskSlotsPerNode",
                                2.0,
                                "deploymentConfiguration",
                                Map.of("virtualMachineConfiguration", machine))),
                ofFleet(FleetArgs.class, "v20240202preview", "Fleet", Map.of("location", "westeurope")),
                ofFleet(
                        FleetMemberArgs.class,
                        "v20240202preview",
                        "FleetMember",
                        Map.of(
                                "fleetMemberName",
                                "canary",
                                "clusterResourceId",
                                Given.CLUSTER_ID,
                                "labels",
                                Map.of("ring", "one"))),
                ofFleet(
                        FleetUpdateStrategyArgs.class,
                        "v20240202preview",
                        "FleetUpdateStrategy",
                        Map.of("updateStrategyName", "rings", "strategy", strategy)),
                ofFleet(
                        UpdateRunArgs.class,
                        "v20240202preview",
                        "UpdateRun",
                        Map.of(
                                "updateRunName",
                                "images",
                                "strategy",
                                strategy,
                                "managedClusterUpdate",
                                Map.of("upgrade", Map.of("type", "NodeImageOnly")))),
                ofFleet(
                        AutoUpgradeProfileArgs.class,
                        "v20240502preview",
                        "AutoUpgradeProfile",
                        Map.of(
                                "autoUpgradeProfileName",
                                "patches",
                                "channel",
                                "TargetKubernetesVersion",
                                "targetKubernetesVersion",
                                "1.33",
                                "longTermSupport",
                                true,
                                "disabled",
                                false)));
    }

    private static Arguments ofFleet(Class<?> type, String older, String name, Map<String, ?> own) {
        Map<String, Object> inputs = new HashMap<>(own);
        inputs.putAll(Map.of("resourceGroupName", "shop", "fleetName", "storefront"));
        return arguments(type, "containerservice", "v20260601", older, name, inputs);
    }

    @ParameterizedTest
    @MethodSource("resources")
    void registersWithItsPackageTokenAliasesAndInputs(
            Class<? extends ResourceArgs<?>> type,
            String module,
            String version,
            String older,
            String name,
            Map<String, ?> inputs) {
        ResourceArgs<?> args = ArmJson.fromMap(inputs, type);

        Program program = Program.update().run(ctx -> new ArmResource<>("it", args));

        var request = program.registered.get("it");
        assertThat(request.getPackageRef()).isEqualTo("ref:azure-native_%s_%s", module, version);
        assertThat(request.getType()).isEqualTo("azure-native_%s_%s:%s:%s", module, version, module, name);
        assertThat(program.aliases("it"))
                .contains(
                        "azure-native:%s:%s".formatted(module, name),
                        "azure-native:%s/%s:%s".formatted(module, older, name),
                        "azure-native_%s_%s:%s:%s".formatted(module, older, module, name))
                .doesNotContain(request.getType())
                .doesNotHaveDuplicates();
        assertThat(program.inputs("it")).isEqualTo(inputs);
    }

    @Test
    void keepsEveryNameThatTheOlderVersionAnsweredTo() {
        Map.of(
                        Pool.TYPE,
                        dev.armature.batch.v20240701.Pool.TYPE,
                        Fleet.TYPE,
                        dev.armature.containerservice.v20240202preview.Fleet.TYPE,
                        FleetMember.TYPE,
                        dev.armature.containerservice.v20240202preview.FleetMember.TYPE,
                        FleetUpdateStrategy.TYPE,
                        dev.armature.containerservice.v20240202preview.FleetUpdateStrategy.TYPE,
                        UpdateRun.TYPE,
                        dev.armature.containerservice.v20240202preview.UpdateRun.TYPE)
                .forEach((newer, older) ->
                        assertThat(newer.aliases()).contains(older.token()).containsAll(older.aliases()));
    }

    @Test
    void olderArgumentsRegisterAsTheirOwnClassDoes() {
        var args = Given.poolWithUser(Secret.of("open-sesame"));

        Program general = Program.update().run(ctx -> new ArmResource<>("workers", args));
        Program own = Program.update().run(ctx -> new PoolResource("workers", args));

        assertThat(general.registered.get("workers")).isEqualTo(own.registered.get("workers"));
        assertThat(general.registered.get("workers").getPackageRef()).isEmpty();
        assertThat(general.packages).isEmpty();
    }

    @Test
    void runsTheRules() {
        assertThat(Program.preview().failure(ctx -> new ArmResource<>("workers", pool().with("taskSlotsPerNode", 300))))
                .contains("Pool \"workers\"", "task-slots-range");
    }

    @Test
    void hidesSecretsAndWhatEchoesThem() {
        PoolArgs args = pool().with("userAccounts[0]", Map.of("name", "admin", "password", "open-sesame"));

        Program program = Program.update()
                .answering("workers", Given.POOL_ID, Map.of())
                .run(ctx -> new ArmResource<>("workers", args));

        assertThat(program.input("workers", "userAccounts", 0, "password")).isEqualTo(new Hidden("open-sesame"));
        assertThat(program.registered.get("workers").getAdditionalSecretOutputsList())
                .containsExactly("userAccounts");
    }

    @Test
    void unknownArgumentsMakeOnlyTheirOwnInputsUnknown() {
        Program program = Program.preview().run(ctx -> {
            Output<FleetArgs> later = Program.idOf("group")
                    .applyValue(id -> Fleet.fromJson(Samples.fleet()).toArgs());
            new ArmResource<>("fleet", Inputs.of(FleetArgs.class, later));
        });

        assertThat(program.inputs("fleet"))
                .containsOnlyKeys("resourceGroupName", "fleetName", "location", "hubProfile", "identity", "tags")
                .containsEntry("location", Program.UNKNOWN);
    }

    @Test
    void asksForTheClassOfArgumentsToCome() {
        assertThat(Program.preview().failure(ctx -> new ArmResource<>("workers", Inputs.of(Output.of(pool())))))
                .contains("Inputs.of(PoolArgs.class, output)");
    }

    static Stream<Resource> states() {
        return Stream.of(
                Pool.fromJson(Samples.pool()).toBuilder()
                        .additionalProperties(JsonObject.of(Map.of())) // The sample has fields of 2024-07-01.
                        .build(),
                Fleet.fromJson(Samples.fleet()),
                FleetMember.fromJson(Samples.member()),
                FleetUpdateStrategy.fromJson(Samples.strategy()),
                UpdateRun.fromJson(Samples.runAtGate()),
                AutoUpgradeProfile.fromJson("""
                        {"id": "%s/autoUpgradeProfiles/patches", "name": "patches", "eTag": "1",
                         "properties": {"channel": "Stable", "provisioningState": "Succeeded",
                                        "autoUpgradeProfileStatus": {"lastTriggerStatus": "Succeeded"}}}
                        """.formatted(FLEET_ID)));
    }

    @ParameterizedTest
    @MethodSource("states")
    void looksUpThroughThePackageAndGivesTypedState(Resource live) {
        Class<? extends Resource> type = live.getClass().getSuperclass().asSubclass(Resource.class);
        String id = live.id().toString();
        Map<String, Object> outputs = Given.outputs(live.toJson());

        Program program = Program.preview()
                .answering("it", id, outputs)
                .run(ctx -> ctx.watch(
                        "state",
                        ArmResource.get("it", type, Output.of(id), null).state()));

        assertThat(program.watched("state").getValueNullable()).isEqualTo(live);
        assertThat(program.read.get("it").getPackageRef()).startsWith("ref:azure-native_");
        assertThat(program.registered).doesNotContainKey("it");
    }

    @Test
    void refusesToLookUpAGate() {
        Output<String> id = Output.of(FLEET_ID + "/gates/1");

        assertThat(Program.preview().failure(ctx -> ArmResource.get("gate", Gate.class, id, null)))
                .contains("has no Microsoft.ContainerService/fleets/gates", "ArmClient");
    }
}
