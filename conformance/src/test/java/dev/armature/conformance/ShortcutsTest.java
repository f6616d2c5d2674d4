package dev.armature.conformance;

import static dev.armature.conformance.Reference.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.armature.batch.v20250601.inputs.ApplicationPackageReferenceArgs;
import dev.armature.batch.v20250601.inputs.BatchPoolIdentityArgs;
import dev.armature.batch.v20250601.inputs.ComputeNodeIdentityReferenceArgs;
import dev.armature.batch.v20250601.inputs.ContainerConfigurationArgs;
import dev.armature.batch.v20250601.inputs.ContainerRegistryArgs;
import dev.armature.batch.v20250601.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20250601.inputs.EnvironmentSettingArgs;
import dev.armature.batch.v20250601.inputs.ImageReferenceArgs;
import dev.armature.batch.v20250601.inputs.InboundNatPoolArgs;
import dev.armature.batch.v20250601.inputs.MetadataItemArgs;
import dev.armature.batch.v20250601.inputs.MountConfigurationArgs;
import dev.armature.batch.v20250601.inputs.NetworkConfigurationArgs;
import dev.armature.batch.v20250601.inputs.NetworkSecurityGroupRuleArgs;
import dev.armature.batch.v20250601.inputs.ResourceFileArgs;
import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs;
import dev.armature.batch.v20250601.inputs.TaskContainerSettingsArgs;
import dev.armature.batch.v20250601.inputs.TaskSchedulingPolicyArgs;
import dev.armature.batch.v20250601.inputs.UserAccountArgs;
import dev.armature.batch.v20250601.inputs.UserIdentityArgs;
import dev.armature.containerservice.v20260601.enums.TargetType;
import dev.armature.containerservice.v20260601.inputs.AutoUpgradeNodeImageSelectionArgs;
import dev.armature.containerservice.v20260601.inputs.GateConfigurationArgs;
import dev.armature.containerservice.v20260601.inputs.ManagedClusterUpdateArgs;
import dev.armature.containerservice.v20260601.inputs.NodeImageSelectionArgs;
import dev.armature.containerservice.v20260601.inputs.SkipTargetArgs;
import dev.armature.containerservice.v20260601.inputs.UpdateRunStrategyArgs;
import dev.armature.containerservice.v20260601.inputs.UpdateStageArgs;
import dev.armature.core.Model;
import dev.armature.core.Secret;
import dev.armature.core.common.ManagedServiceIdentityArgs;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShortcutsTest {
    static List<Arguments> shortcuts() {
        String identities = "{'type':'UserAssigned','userAssignedIdentities':{'/a':{},'/b':{}}}";
        var identity = ComputeNodeIdentityReferenceArgs.of("/i");
        Secret key = Secret.of("k");
        return List.of(
                arguments(
                        MountConfigurationArgs.blob("a", identity, "c", "m"),
                        "{'azureBlobFileSystemConfiguration':{'accountName':'a','containerName':'c','relativeMountPath':'m','identityReference':{'resourceId':'/i'}}}"),
                arguments(
                        MountConfigurationArgs.blob("a", key, "c", "m"),
                        "{'azureBlobFileSystemConfiguration':{'accountName':'a','containerName':'c','relativeMountPath':'m','accountKey':'k'}}"),
                arguments(
                        MountConfigurationArgs.blobWithSas("a", key, "c", "m"),
                        "{'azureBlobFileSystemConfiguration':{'accountName':'a','containerName':'c','relativeMountPath':'m','sasKey':'k'}}"),
                arguments(
                        MountConfigurationArgs.fileShare("a", key, "u", "m"),
                        "{'azureFileShareConfiguration':{'accountName':'a','accountKey':'k','azureFileUrl':'u','relativeMountPath':'m'}}"),
                arguments(
                        MountConfigurationArgs.nfs("s", "m"),
                        "{'nfsMountConfiguration':{'source':'s','relativeMountPath':'m'}}"),
                arguments(
                        MountConfigurationArgs.cifs("u", key, "s", "m"),
                        "{'cifsMountConfiguration':{'userName':'u','password':'k','source':'s','relativeMountPath':'m'}}"),
                arguments(UserIdentityArgs.admin(), "{'autoUser':{'elevationLevel':'Admin'}}"),
                arguments(UserIdentityArgs.nonAdmin(), "{'autoUser':{'elevationLevel':'NonAdmin'}}"),
                arguments(UserIdentityArgs.named("u"), "{'userName':'u'}"),
                arguments(UserAccountArgs.admin("u", key), "{'name':'u','password':'k','elevationLevel':'Admin'}"),
                arguments(
                        UserAccountArgs.nonAdmin("u", key), "{'name':'u','password':'k','elevationLevel':'NonAdmin'}"),
                arguments(ResourceFileArgs.url("u", "f"), "{'httpUrl':'u','filePath':'f'}"),
                arguments(
                        ResourceFileArgs.url("u", identity, "f"),
                        "{'httpUrl':'u','filePath':'f','identityReference':{'resourceId':'/i'}}"),
                arguments(ResourceFileArgs.container("u"), "{'storageContainerUrl':'u'}"),
                arguments(
                        ResourceFileArgs.container("u", identity),
                        "{'storageContainerUrl':'u','identityReference':{'resourceId':'/i'}}"),
                arguments(ResourceFileArgs.autoStorage("c"), "{'autoStorageContainerName':'c'}"),
                arguments(
                        ContainerRegistryArgs.of("r", "u", key),
                        "{'registryServer':'r','username':'u','password':'k'}"),
                arguments(
                        ContainerConfigurationArgs.docker(ContainerRegistryArgs.of("r", identity), "a", "b"),
                        "{'type':'DockerCompatible','containerImageNames':['a','b'],'containerRegistries':[{'registryServer':'r','identityReference':{'resourceId':'/i'}}]}"),
                arguments(TaskContainerSettingsArgs.of("i"), "{'imageName':'i'}"),
                arguments(
                        DeploymentConfigurationArgs.virtualMachine(
                                ImageReferenceArgs.gallery("/g"), "agent", ContainerConfigurationArgs.docker()),
                        "{'virtualMachineConfiguration':{'imageReference':{'id':'/g'},'nodeAgentSkuId':'agent','containerConfiguration':{'type':'DockerCompatible'}}}"),
                arguments(NetworkConfigurationArgs.subnet("/s"), "{'subnetId':'/s'}"),
                arguments(
                        NetworkConfigurationArgs.subnet("/s", InboundNatPoolArgs.tcp("n", 22, 1, 40)),
                        "{'subnetId':'/s','endpointConfiguration':{'inboundNatPools':[{'name':'n','protocol':'TCP','backendPort':22,'frontendPortRangeStart':1,'frontendPortRangeEnd':40}]}}"),
                arguments(
                        InboundNatPoolArgs.udp("n", 22, 1, 40, NetworkSecurityGroupRuleArgs.deny(150, "*")),
                        "{'name':'n','protocol':'UDP','backendPort':22,'frontendPortRangeStart':1,'frontendPortRangeEnd':40,'networkSecurityGroupRules':[{'priority':150,'access':'Deny','sourceAddressPrefix':'*'}]}"),
                arguments(
                        NetworkSecurityGroupRuleArgs.allow(150, "*"),
                        "{'priority':150,'access':'Allow','sourceAddressPrefix':'*'}"),
                arguments(ApplicationPackageReferenceArgs.of("/a", "1"), "{'id':'/a','version':'1'}"),
                arguments(TaskSchedulingPolicyArgs.pack(), "{'nodeFillType':'Pack'}"),
                arguments(TaskSchedulingPolicyArgs.spread(), "{'nodeFillType':'Spread'}"),
                arguments(ManagedServiceIdentityArgs.systemAssigned(), "{'type':'SystemAssigned'}"),
                arguments(
                        ManagedClusterUpdateArgs.full("1.30.3"),
                        "{'upgrade':{'type':'Full','kubernetesVersion':'1.30.3'}}"),
                arguments(
                        ManagedClusterUpdateArgs.controlPlaneOnly("1.30.3"),
                        "{'upgrade':{'type':'ControlPlaneOnly','kubernetesVersion':'1.30.3'}}"),
                arguments(ManagedClusterUpdateArgs.nodeImageOnly(), "{'upgrade':{'type':'NodeImageOnly'}}"),
                arguments(NodeImageSelectionArgs.latest(), "{'type':'Latest'}"),
                arguments(NodeImageSelectionArgs.consistent(), "{'type':'Consistent'}"),
                arguments(AutoUpgradeNodeImageSelectionArgs.latest(), "{'type':'Latest'}"),
                arguments(AutoUpgradeNodeImageSelectionArgs.consistent(), "{'type':'Consistent'}"),
                arguments(GateConfigurationArgs.approval("g"), "{'displayName':'g','type':'Approval'}"),
                arguments(
                        UpdateRunStrategyArgs.of(UpdateStageArgs.of("s", "a")),
                        "{'stages':[{'name':'s','groups':[{'name':'a'}]}]}"),
                arguments(ScaleSettingsArgs.fixed(0), "{'fixedScale':{'targetDedicatedNodes':0}}"),
                arguments(ScaleSettingsArgs.auto("f"), "{'autoScale':{'formula':'f'}}"),
                arguments(
                        ScaleSettingsArgs.auto("f", Duration.ofMinutes(5)),
                        "{'autoScale':{'formula':'f','evaluationInterval':'PT5M'}}"),
                arguments(
                        DeploymentConfigurationArgs.virtualMachine(
                                ImageReferenceArgs.marketplace("p", "o", "s"), "agent"),
                        "{'virtualMachineConfiguration':{'imageReference':{'publisher':'p','offer':'o','sku':'s'},'nodeAgentSkuId':'agent'}}"),
                arguments(BatchPoolIdentityArgs.userAssigned("/a", "/b"), identities),
                arguments(ManagedServiceIdentityArgs.userAssigned("/a", "/b"), identities),
                arguments(UpdateStageArgs.of("s", "a", "b"), "{'name':'s','groups':[{'name':'a'},{'name':'b'}]}"),
                arguments(MetadataItemArgs.of("n", "v"), "{'name':'n','value':'v'}"),
                arguments(EnvironmentSettingArgs.of("n", "v"), "{'name':'n','value':'v'}"),
                arguments(SkipTargetArgs.of(TargetType.STAGE, "s"), "{'type':'Stage','name':'s'}"));
    }

    @ParameterizedTest
    @MethodSource("shortcuts")
    void setsWhatItSaysAndNoMore(Model shortcut, String json) {
        assertThat(tree(shortcut.toJson())).isEqualTo(tree(json.replace('\'', '"')));
    }

    @Test
    void threeStringsInARowAreTooEasilySwapped() {
        Stream<String> risky = ModelClasses.models().stream()
                .flatMap(ModelClasses::factories)
                .filter(factory -> Collections.indexOfSubList(
                                List.of(factory.getParameterTypes()), Collections.nCopies(3, String.class))
                        >= 0)
                .map(Method::getName);

        // Its order is that of an image's URN.
        assertThat(risky).containsOnly("marketplace");
    }
}
