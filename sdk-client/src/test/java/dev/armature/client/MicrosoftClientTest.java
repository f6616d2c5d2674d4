package dev.armature.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.azure.core.management.exception.ManagementException;
import com.azure.resourcemanager.batch.models.DeploymentConfiguration;
import com.azure.resourcemanager.batch.models.FixedScaleSettings;
import com.azure.resourcemanager.batch.models.ImageReference;
import com.azure.resourcemanager.batch.models.Pool;
import com.azure.resourcemanager.batch.models.Pools;
import com.azure.resourcemanager.batch.models.ScaleSettings;
import com.azure.resourcemanager.batch.models.VirtualMachineConfiguration;
import dev.armature.fixtures.FakeArm;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** FakeArm serves a client that was written with no knowledge of it. */
class MicrosoftClientTest {
    @AutoClose
    private final FakeArm azure = FakeArm.start().pageSize(1);

    private static ScaleSettings nodes(int count) {
        return new ScaleSettings().withFixedScale(new FixedScaleSettings().withTargetDedicatedNodes(count));
    }

    @Test
    void createsGetsListsUpdatesAndDeletesAPool() {
        Pools pools = MicrosoftPools.on(azure);
        VirtualMachineConfiguration ubuntu = new VirtualMachineConfiguration()
                .withImageReference(new ImageReference()
                        .withPublisher("canonical")
                        .withOffer("ubuntu")
                        .withSku("server"))
                .withNodeAgentSkuId("batch.node.ubuntu 24.04");
        for (String name : List.of("encode", "render")) {
            pools.define(name)
                    .withExistingBatchAccount("prod", "studio")
                    .withVmSize("Standard_D2s_v3")
                    .withDeploymentConfiguration(new DeploymentConfiguration().withVirtualMachineConfiguration(ubuntu))
                    .withScaleSettings(nodes(1))
                    .create();
        }

        Pool render = pools.get("prod", "studio", "render");
        assertThat(render.vmSize()).isEqualTo("STANDARD_D2S_V3");
        assertThat(render.currentDedicatedNodes()).isEqualTo(1);
        assertThat(pools.listByBatchAccount("prod", "studio").stream().map(Pool::name))
                .containsExactly("encode", "render");

        render.update().withScaleSettings(nodes(3)).apply();
        assertThat(pools.get("prod", "studio", "render").currentDedicatedNodes())
                .isEqualTo(3);

        pools.delete("prod", "studio", "render");
        assertThatThrownBy(() -> pools.get("prod", "studio", "render"))
                .isInstanceOfSatisfying(
                        ManagementException.class,
                        e -> assertThat(e.getValue().getCode()).isEqualTo("PoolNotFound"));
    }
}
