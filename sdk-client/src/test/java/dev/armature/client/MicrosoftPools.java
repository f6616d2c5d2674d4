package dev.armature.client;

import static dev.armature.client.Specimens.SUBSCRIPTION;

import com.azure.core.http.HttpHeaderName;
import com.azure.core.http.HttpPipeline;
import com.azure.core.http.HttpPipelineBuilder;
import com.azure.core.http.jdk.httpclient.JdkHttpClientBuilder;
import com.azure.core.http.policy.HttpPipelinePolicy;
import com.azure.core.management.AzureEnvironment;
import com.azure.core.management.profile.AzureProfile;
import com.azure.core.util.Configuration;
import com.azure.resourcemanager.batch.BatchManager;
import com.azure.resourcemanager.batch.models.AutoUserSpecification;
import com.azure.resourcemanager.batch.models.AzureBlobFileSystemConfiguration;
import com.azure.resourcemanager.batch.models.BatchPoolIdentity;
import com.azure.resourcemanager.batch.models.ComputeNodeIdentityReference;
import com.azure.resourcemanager.batch.models.ContainerConfiguration;
import com.azure.resourcemanager.batch.models.ContainerRegistry;
import com.azure.resourcemanager.batch.models.ContainerType;
import com.azure.resourcemanager.batch.models.DeploymentConfiguration;
import com.azure.resourcemanager.batch.models.ElevationLevel;
import com.azure.resourcemanager.batch.models.EnvironmentSetting;
import com.azure.resourcemanager.batch.models.FixedScaleSettings;
import com.azure.resourcemanager.batch.models.ImageReference;
import com.azure.resourcemanager.batch.models.InboundEndpointProtocol;
import com.azure.resourcemanager.batch.models.InboundNatPool;
import com.azure.resourcemanager.batch.models.MountConfiguration;
import com.azure.resourcemanager.batch.models.NetworkConfiguration;
import com.azure.resourcemanager.batch.models.NetworkSecurityGroupRule;
import com.azure.resourcemanager.batch.models.NetworkSecurityGroupRuleAccess;
import com.azure.resourcemanager.batch.models.NfsMountConfiguration;
import com.azure.resourcemanager.batch.models.PoolEndpointConfiguration;
import com.azure.resourcemanager.batch.models.PoolIdentityType;
import com.azure.resourcemanager.batch.models.Pools;
import com.azure.resourcemanager.batch.models.ResourceFile;
import com.azure.resourcemanager.batch.models.ScaleSettings;
import com.azure.resourcemanager.batch.models.StartTask;
import com.azure.resourcemanager.batch.models.UserAssignedIdentities;
import com.azure.resourcemanager.batch.models.UserIdentity;
import com.azure.resourcemanager.batch.models.VirtualMachineConfiguration;
import dev.armature.fixtures.FakeArm;
import java.util.List;
import java.util.Map;

/** Pools through Microsoft's own SDK. */
final class MicrosoftPools {
    private MicrosoftPools() {}

    static Pools on(FakeArm azure) {
        AzureEnvironment loopback = new AzureEnvironment(Map.of("resourceManagerEndpointUrl", azure.endpoint() + "/"));
        // This client takes "Retry-After: 0" for no advice, and would wait 30 seconds.
        HttpPipelinePolicy soon = (call, next) ->
                next.process().doOnNext(response -> response.getHeaders().set(HttpHeaderName.RETRY_AFTER, "1"));
        HttpPipeline pipeline = new HttpPipelineBuilder()
                .policies(soon)
                .httpClient(new JdkHttpClientBuilder()
                        .configuration(Configuration.NONE)
                        .build())
                .build();
        return BatchManager.authenticate(pipeline, new AzureProfile("tenant", SUBSCRIPTION, loopback))
                .pools();
    }

    /** The pool of {@link RealisticPoolDocTest}, as tersely as this SDK allows. */
    static void createRealistic(Pools pools, String identityId, String subnetId, String scriptUrl) {
        // Counted from here.
        var identity = new ComputeNodeIdentityReference().withResourceId(identityId);
        pools.define("workers")
                .withExistingBatchAccount("render-rg", "renderfarm")
                .withVmSize("Standard_D4s_v5")
                .withScaleSettings(
                        new ScaleSettings().withFixedScale(new FixedScaleSettings().withTargetDedicatedNodes(3)))
                .withIdentity(new BatchPoolIdentity()
                        .withType(PoolIdentityType.USER_ASSIGNED)
                        .withUserAssignedIdentities(Map.of(identityId, new UserAssignedIdentities())))
                .withDeploymentConfiguration(new DeploymentConfiguration()
                        .withVirtualMachineConfiguration(new VirtualMachineConfiguration()
                                .withImageReference(new ImageReference()
                                        .withPublisher("microsoft-dsvm")
                                        .withOffer("ubuntu-hpc")
                                        .withSku("2404"))
                                .withNodeAgentSkuId("batch.node.ubuntu 24.04")
                                .withContainerConfiguration(new ContainerConfiguration()
                                        .withType(ContainerType.DOCKER_COMPATIBLE)
                                        .withContainerImageNames(List.of("studio.azurecr.io/render:1.4"))
                                        .withContainerRegistries(List.of(new ContainerRegistry()
                                                .withRegistryServer("studio.azurecr.io")
                                                .withIdentityReference(identity))))))
                .withMountConfiguration(List.of(
                        new MountConfiguration()
                                .withAzureBlobFileSystemConfiguration(new AzureBlobFileSystemConfiguration()
                                        .withAccountName("assets")
                                        .withIdentityReference(identity)
                                        .withContainerName("scenes")
                                        .withRelativeMountPath("in")),
                        new MountConfiguration()
                                .withNfsMountConfiguration(new NfsMountConfiguration()
                                        .withSource("10.0.0.4:/frames")
                                        .withRelativeMountPath("out"))))
                .withStartTask(new StartTask()
                        .withCommandLine("/bin/sh prepare.sh")
                        .withUserIdentity(new UserIdentity()
                                .withAutoUser(new AutoUserSpecification().withElevationLevel(ElevationLevel.ADMIN)))
                        .withResourceFiles(List.of(new ResourceFile()
                                .withHttpUrl(scriptUrl)
                                .withIdentityReference(identity)
                                .withFilePath("prepare.sh")))
                        .withEnvironmentSettings(List.of(
                                new EnvironmentSetting().withName("STAGE").withValue("prod"))))
                .withNetworkConfiguration(new NetworkConfiguration()
                        .withSubnetId(subnetId)
                        .withEndpointConfiguration(new PoolEndpointConfiguration()
                                .withInboundNatPools(List.of(new InboundNatPool()
                                        .withName("ssh")
                                        .withProtocol(InboundEndpointProtocol.TCP)
                                        .withBackendPort(22)
                                        .withFrontendPortRangeStart(15000)
                                        .withFrontendPortRangeEnd(15099)
                                        .withNetworkSecurityGroupRules(List.of(new NetworkSecurityGroupRule()
                                                .withPriority(150)
                                                .withAccess(NetworkSecurityGroupRuleAccess.ALLOW)
                                                .withSourceAddressPrefix("203.0.113.0/24")))))))
                // Counted to here.
                // Armature sends this default unasked.
                .withTaskSlotsPerNode(1)
                .create();
    }
}
