package dev.armature.client;

import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.batch.v20250601.Pools;
import dev.armature.batch.v20250601.inputs.BatchPoolIdentityArgs;
import dev.armature.batch.v20250601.inputs.ComputeNodeIdentityReferenceArgs;
import dev.armature.batch.v20250601.inputs.ContainerConfigurationArgs;
import dev.armature.batch.v20250601.inputs.ContainerRegistryArgs;
import dev.armature.batch.v20250601.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20250601.inputs.EnvironmentSettingArgs;
import dev.armature.batch.v20250601.inputs.ImageReferenceArgs;
import dev.armature.batch.v20250601.inputs.InboundNatPoolArgs;
import dev.armature.batch.v20250601.inputs.MountConfigurationArgs;
import dev.armature.batch.v20250601.inputs.NetworkConfigurationArgs;
import dev.armature.batch.v20250601.inputs.NetworkSecurityGroupRuleArgs;
import dev.armature.batch.v20250601.inputs.ResourceFileArgs;
import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs;
import dev.armature.batch.v20250601.inputs.StartTaskArgs;
import dev.armature.batch.v20250601.inputs.UserIdentityArgs;
import dev.armature.fixtures.Exchange;
import dev.armature.fixtures.FakeArm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The pool of docs/models.md, beside the same in Microsoft's SDK. */
class RealisticPoolDocTest {
    private static final String GROUP = "/subscriptions/" + SUBSCRIPTION + "/resourceGroups/render-rg/providers/";
    private static final String IDENTITY = GROUP + "Microsoft.ManagedIdentity/userAssignedIdentities/nodes";
    private static final String SUBNET = GROUP + "Microsoft.Network/virtualNetworks/farm/subnets/nodes";
    private static final String SCRIPT = "https://assets.blob.core.windows.net/scripts/prepare.sh";

    private static void create(
            ArmClient arm, String subscriptionId, String identityId, String subnetId, String scriptUrl) {
        // Counted from here.
        var identity = ComputeNodeIdentityReferenceArgs.of(identityId);
        PoolArgs pool = PoolArgs.builder()
                .resourceGroupName("render-rg")
                .accountName("renderfarm")
                .poolName("workers")
                .vmSize("Standard_D4s_v5")
                .scaleSettings(ScaleSettingsArgs.fixed(3))
                .identity(BatchPoolIdentityArgs.userAssigned(identityId))
                .deploymentConfiguration(DeploymentConfigurationArgs.virtualMachine(
                        ImageReferenceArgs.marketplace("microsoft-dsvm", "ubuntu-hpc", "2404"),
                        "batch.node.ubuntu 24.04",
                        ContainerConfigurationArgs.docker(
                                ContainerRegistryArgs.of("studio.azurecr.io", identity),
                                "studio.azurecr.io/render:1.4")))
                .addMountConfiguration(MountConfigurationArgs.blob("assets", identity, "scenes", "in"))
                .addMountConfiguration(MountConfigurationArgs.nfs("10.0.0.4:/frames", "out"))
                .startTask(StartTaskArgs.builder()
                        .commandLine("/bin/sh prepare.sh")
                        .userIdentity(UserIdentityArgs.admin())
                        .addResourceFile(ResourceFileArgs.url(scriptUrl, identity, "prepare.sh"))
                        .addEnvironmentSetting(EnvironmentSettingArgs.of("STAGE", "prod"))
                        .build())
                .networkConfiguration(NetworkConfigurationArgs.subnet(
                        subnetId,
                        InboundNatPoolArgs.tcp(
                                "ssh", 22, 15000, 15099, NetworkSecurityGroupRuleArgs.allow(150, "203.0.113.0/24"))))
                .build();
        arm.send(Pools.createOrUpdate(subscriptionId, pool));
        // Counted to here.

        assertThat(pool.validate()).isEmpty();
    }

    @Test
    void bothSendTheSameRequest() throws IOException {
        try (FakeArm forUs = FakeArm.start();
                FakeArm forThem = FakeArm.start()) {
            create(ArmClient.builder().endpoint(forUs.endpoint()).build(), SUBSCRIPTION, IDENTITY, SUBNET, SCRIPT);
            MicrosoftPools.createRealistic(MicrosoftPools.on(forThem), IDENTITY, SUBNET, SCRIPT);

            Exchange ours = forUs.exchanges().get(0);
            Exchange theirs = forThem.exchanges().get(0);
            ObjectMapper json = new ObjectMapper();
            assertThat(ours.method()).isEqualTo(theirs.method()).isEqualTo("PUT");
            // The query differs, since their API version is 2024-07-01.
            assertThat(ours.uri().getPath()).isEqualTo(theirs.uri().getPath());
            assertThat(json.readTree(ours.requestBody())).isEqualTo(json.readTree(theirs.requestBody()));
        }
    }

    @Test
    void oursTakesAtMostTwoThirdsOfTheCharacters() throws IOException {
        int ours = nonBlankCharactersIn(RealisticPoolDocTest.class);
        int theirs = nonBlankCharactersIn(MicrosoftPools.class);

        assertThat(ours).isPositive().isLessThanOrEqualTo(theirs * 2 / 3);
        assertThat(Path.of("../docs/names.md")).content().contains(ours + " characters", theirs + " characters");
    }

    private static int nonBlankCharactersIn(Class<?> type) throws IOException {
        String source = Files.readString(Path.of("src/test/java", type.getName().replace('.', '/') + ".java"));
        return source.split("// Counted (from|to) here\\.", -1)[1]
                .replaceAll("\\s", "")
                .length();
    }
}
