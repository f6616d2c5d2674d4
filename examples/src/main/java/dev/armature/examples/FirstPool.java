package dev.armature.examples;

import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.batch.v20250601.Pools;
import dev.armature.batch.v20250601.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20250601.inputs.ImageReferenceArgs;
import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs;
import dev.armature.fixtures.Samples;

class FirstPool {
    public static void main(String[] args) {
        Pool live = Pool.fromJson(Samples.pool()); // a response from ARM
        System.out.println(live.name() + " runs on " + live.vmSize().orElseThrow());

        var ubuntu = ImageReferenceArgs.marketplace("canonical", "ubuntu-24_04-lts", "server");
        PoolArgs pool = PoolArgs.builder()
                .resourceGroupName("render-rg")
                .accountName("renderfarm")
                .poolName("workers")
                .vmSize("Standard_D2s_v5")
                .deploymentConfiguration(DeploymentConfigurationArgs.virtualMachine(ubuntu, "batch.node.ubuntu 24.04"))
                .scaleSettings(ScaleSettingsArgs.fixed(3))
                .build();
        System.out.println(Pools.createOrUpdate("my-subscription", pool)); // checked, and ready to send
    }
}
