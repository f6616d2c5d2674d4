package consumer;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20240701.inputs.ImageReferenceArgs;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.core.ArmRequest;
import dev.armature.core.Violation;
import java.util.List;
import java.util.Map;

/** Builds, writes, reads and validates a pool. */
final class Main {
    public static void main(String[] args) {
        var ubuntu = ImageReferenceArgs.marketplace("canonical", "ubuntu-24_04-lts", "server");
        PoolArgs wanted = PoolArgs.builder()
                .resourceGroupName("render-rg")
                .accountName("renderfarm")
                .poolName("workers")
                .vmSize("Standard_D2s_v3")
                .deploymentConfiguration(DeploymentConfigurationArgs.virtualMachine(ubuntu, "batch.node.ubuntu 24.04"))
                .scaleSettings(ScaleSettingsArgs.fixed(3))
                .build();
        ArmRequest<Pool> request = Pools.createOrUpdate("11111111-2222-3333-4444-555555555555", wanted);
        Pool pool = request.decode(200, Map.of(), request.body().orElseThrow());

        PoolArgs misspelt = wanted.toBuilder()
                .scaleSettings(ScaleSettingsArgs.auto("$TargetDedicatedNodes = $Typo;"))
                .build();
        List<String> broken = misspelt.validate().stream().map(Violation::rule).toList();

        System.out.println(request.method() + " " + pool.vmSize().orElseThrow() + " " + broken);
    }
}
