package dev.armature.client;

import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20240701.inputs.ImageReferenceArgs;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.FleetMemberArgs;
import dev.armature.containerservice.v20240202preview.FleetMembers;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import dev.armature.containerservice.v20240202preview.UpdateRuns;
import dev.armature.core.ResourceId;

/** Small resources for the client's tests to send. */
final class Specimens {
    static final String SUBSCRIPTION = "5a1e0000-0000-4000-8000-000000000001";
    static final ResourceId ACCOUNT = Pools.accountId(SUBSCRIPTION, "prod", "studio");
    static final ResourceId POOL = ACCOUNT.child("pools", "render");
    static final ResourceId FLEET = Fleets.id(SUBSCRIPTION, "prod", "shop");
    static final ResourceId MEMBER = FleetMembers.id(SUBSCRIPTION, "prod", "shop", "east");
    static final ResourceId RUN = UpdateRuns.id(SUBSCRIPTION, "prod", "shop", "may");

    private Specimens() {}

    static PoolArgs pool(String name) {
        return PoolArgs.builder()
                .resourceGroupName("prod")
                .accountName("studio")
                .poolName(name)
                .vmSize("Standard_D2s_v3")
                .deploymentConfiguration(DeploymentConfigurationArgs.virtualMachine(
                        ImageReferenceArgs.marketplace("canonical", "ubuntu-24_04-lts", "server"),
                        "batch.node.ubuntu 24.04"))
                .scaleSettings(ScaleSettingsArgs.fixed(1))
                .build();
    }

    static FleetArgs fleet() {
        return FleetArgs.fromJson(
                FLEET, "{\"location\":\"westus\",\"properties\":{\"hubProfile\":{\"dnsPrefix\":\"shop\"}}}");
    }

    static FleetMemberArgs member() {
        ResourceId cluster = FLEET.parent().orElseThrow().child("Microsoft.ContainerService/managedClusters", "east");
        return FleetMemberArgs.fromJson(MEMBER, "{\"clusterResourceId\":\"" + cluster + "\",\"group\":\"first\"}");
    }

    static UpdateRunArgs run() {
        return UpdateRunArgs.fromJson(RUN, "{\"managedClusterUpdate\":{\"upgrade\":{\"type\":\"NodeImageOnly\"}}}");
    }
}
