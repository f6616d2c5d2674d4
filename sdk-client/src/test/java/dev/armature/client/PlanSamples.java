package dev.armature.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.core.ArmRequest;
import dev.armature.core.ResourceId;
import java.util.List;

/** Resources and arguments from short pieces of JSON, in which single quotes stand for double ones. */
final class PlanSamples {
    static final String SUBSCRIPTION = "11111111-2222-3333-4444-555555555555";
    private static final String PROVIDERS = "/subscriptions/" + SUBSCRIPTION + "/resourceGroups/rg/providers/";
    static final String IDENTITY = PROVIDERS + "Microsoft.ManagedIdentity/userAssignedIdentities/";
    static final String SUBNET = PROVIDERS + "Microsoft.Network/virtualNetworks/net/subnets/nodes";
    private static final String POOL = PROVIDERS + "Microsoft.Batch/batchAccounts/farm/pools/render";
    private static final String FLEET = PROVIDERS + "Microsoft.ContainerService/fleets/shop";

    private PlanSamples() {}

    static Pool pool(String properties) {
        return pool("", properties);
    }

    static Pool pool(String top, String properties) {
        return Pool.fromJson(document(join("'id':'" + POOL + "','etag':'v1'", top), completed(properties)));
    }

    static PoolArgs poolArgs(String properties) {
        return poolArgs("", properties);
    }

    static PoolArgs poolArgs(String top, String properties) {
        return PoolArgs.fromJson(ResourceId.parse(POOL), document(top, completed(properties)));
    }

    static Fleet fleet(String top, String properties) {
        return Fleet.fromJson(
                document(join("'id':'" + FLEET + "','eTag':'v1','location':'westeurope'", top), properties));
    }

    static FleetArgs fleetArgs(String top, String properties) {
        return FleetArgs.fromJson(ResourceId.parse(FLEET), document(join("'location':'West Europe'", top), properties));
    }

    /** A deployment configuration with these further members. */
    static String machine(String members) {
        String image = "'imageReference':{'publisher':'canonical','offer':'ubuntu','sku':'22'}";
        return "'deploymentConfiguration':{'virtualMachineConfiguration':{"
                + join(image + ",'nodeAgentSkuId':'batch.node.ubuntu 24.04'", members) + "}}";
    }

    static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    static List<String> paths(Plan<?> plan) {
        return plan.changes().stream().map(Change::path).toList();
    }

    /** The method and body of a plan's one request, single-quoted. */
    static String onlyRequest(Plan<?> plan) {
        assertThat(plan.requests()).hasSize(1);
        ArmRequest<?> request = plan.requests().get(0);
        return request.method() + " " + request.body().orElseThrow().replace('"', '\'');
    }

    private static String completed(String properties) {
        String size = properties.contains("'vmSize'") ? "" : "'vmSize':'Standard_D2s_v3'";
        return join(size, join(properties.contains("'deploymentConfiguration'") ? "" : machine(""), properties));
    }

    private static String document(String top, String properties) {
        return json("{" + join(top, "'properties':{" + properties + "}") + "}");
    }

    private static String join(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + "," + second;
    }
}
