package dev.armature.pulumi;

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.inputs.DeploymentConfigurationArgs;
import dev.armature.batch.v20240701.inputs.ImageReferenceArgs;
import dev.armature.batch.v20240701.inputs.UserAccountArgs;
import dev.armature.batch.v20240701.inputs.VMExtensionArgs;
import dev.armature.core.JsonObject;
import dev.armature.core.Secret;
import java.util.List;
import java.util.Map;

/** Arguments and answers that the tests share. */
final class Given {
    static final String GROUP = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/render";
    static final String POOL_ID = GROUP + "/providers/Microsoft.Batch/batchAccounts/studio/pools/workers";
    static final String SUBNET_ID = GROUP + "/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes";
    static final String CLUSTER_ID = GROUP + "/providers/Microsoft.ContainerService/managedClusters/canary";

    private static final DeploymentConfigurationArgs UBUNTU = DeploymentConfigurationArgs.virtualMachine(
            ImageReferenceArgs.marketplace("canonical", "ubuntu-24_04-lts", "server"), "batch.node.ubuntu 24.04");

    private Given() {}

    static PoolArgs.Builder pool() {
        return PoolArgs.builder()
                .resourceGroupName("render")
                .accountName("studio")
                .vmSize("Standard_D4s_v5")
                .deploymentConfiguration(UBUNTU);
    }

    static PoolArgs poolWithUser(Secret password) {
        UserAccountArgs user =
                UserAccountArgs.builder().name("admin").password(password).build();
        return pool().userAccounts(List.of(user)).build();
    }

    static PoolArgs poolWithSettings(Map<String, ?> settings) {
        VMExtensionArgs extension = VMExtensionArgs.builder()
                .name("monitor")
                .publisher("Example")
                .type("Agent")
                .settings(JsonObject.of(settings))
                .build();
        var machine = UBUNTU.virtualMachineConfiguration().orElseThrow().toBuilder()
                .extensions(List.of(extension))
                .build();
        return pool().deploymentConfiguration(
                        UBUNTU.toBuilder().virtualMachineConfiguration(machine).build())
                .build();
    }

    /** An ARM document as the provider gives it: flat, with doubles for numbers, and with its own extras. */
    static Map<String, Object> outputs(String document) {
        Map<String, Object> flat = new Gson().fromJson(document, new TypeToken<Map<String, Object>>() {});
        ((Map<?, ?>) flat.remove("properties")).forEach((key, value) -> flat.put((String) key, value));
        flat.remove("id");
        flat.put("__inputs", Map.of("resourceGroupName", "render"));
        flat.put("azureApiVersion", "2024-07-01");
        return flat;
    }
}
