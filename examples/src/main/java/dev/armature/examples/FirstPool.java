package dev.armature.examples;

import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.batch.v20250601.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20250601.inputs.ImageReferenceArgs;
import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs;
import dev.armature.client.ArmClient;
import dev.armature.fixtures.FakeArm;

class FirstPool {
    public static void main(String[] args) {
        var ubuntu = ImageReferenceArgs.marketplace("canonical", "ubuntu-24_04-lts", "server");
        PoolArgs pool = PoolArgs.builder()
                .resourceGroupName("render-rg")
                .accountName("renderfarm")
                .poolName("workers")
                .vmSize("Standard_D2s_v5")
                .deploymentConfiguration(DeploymentConfigurationArgs.virtualMachine(ubuntu, "batch.node.ubuntu 24.04"))
                .scaleSettings(ScaleSettingsArgs.fixed(3))
                .build();
        try (FakeArm azure = FakeArm.start()) { // a fake Azure on loopback
            ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();
            arm.apply(arm.plan("my-subscription", pool));
            System.out.println(arm.plan("my-subscription", pool.with("vmSize", "Standard_D8s_v5")));
        }
    }
}
