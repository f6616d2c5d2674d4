package dev.armature.core.sample;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Documents as the made-up service would send them. */
public final class Farms {
    private static final String DOCUMENT = """
            {
              "id": "/subscriptions/s/resourceGroups/render-rg/providers/Example.Render/accounts/renderfarm/farms/%1$s",
              "name": "%1$s",
              "type": "Example.Render/accounts/farms",
              "eTag": "W/\\"7\\"",
              "tags": {"team": "rendering"},
              "identity": {"type": "UserAssigned", "userAssignedIdentities": {"/identities/nodes": {"clientId": "c"}}},
              "properties": {
                "vmSize": "Large",
                "taskSlotsPerNode": 4,
                "currentDedicatedNodes": 4,
                "allocationState": "Steady",
                "creationTime": "2030-03-11T08:15:42.6031887Z",
                "scaleSettings": {
                  "fixedScale": {"targetDedicatedNodes": 4, "targetLowPriorityNodes": 2, "resizeTimeout": "PT15M"}
                },
                "startTask": {
                  "commandLine": "./prepare-node.sh",
                  "waitForSuccess": true,
                  "resourceFiles": [{"filePath": "prepare-node.sh", "fileMode": "0755"}],
                  "containerSettings": {"registry": {"username": "puller", "password": "sample-secret-registry"}}
                },
                "metadata": [{"name": "pipeline", "value": "nightly"}],
                "extensions": [{"settings": {"stores": ["/var/lib/certs"]}}],
                "userAccounts": [%2$s]
              }
            }""";

    private static final String USER = """
            {"name": "user%d", "password": "sample-secret-user", "sshPrivateKey": "sample-secret-key"}""";

    private Farms() {}

    /** One with no users. */
    public static String plain() {
        return DOCUMENT.formatted("render-linux", "");
    }

    /** One with many users, and their secrets. */
    public static String full() {
        String users = IntStream.range(0, 6).mapToObj(USER::formatted).collect(Collectors.joining(", "));
        return DOCUMENT.formatted("every-field", users);
    }
}
