package dev.armature.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.client.ArmClient;
import dev.armature.core.Validation;
import dev.armature.files.Definitions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A live account, converted and planned, is no change. */
class AdoptionTest extends WithCommandLine {
    private static final String MACHINE = "deploymentConfiguration.virtualMachineConfiguration.";

    private static final List<Map.Entry<String, Object>> SETTINGS = List.of(
            Map.entry("displayName", "[not an expression]"),
            Map.entry("tags['cost.centre']", "it's 42"),
            Map.entry("taskSlotsPerNode", 2),
            Map.entry(
                    "scaleSettings", Map.of("autoScale", Map.of("formula", "// all day\n$TargetDedicatedNodes = 2;"))),
            Map.entry("startTask.commandLine", "/bin/sh -c 'echo hidden'"),
            Map.entry(
                    "startTask",
                    Map.of(
                            "commandLine", "true",
                            "environmentSettings", List.of(Map.of("name", "A", "value", "hidden"), Map.of("name", "B")),
                            "resourceFiles",
                                    List.of(Map.of("httpUrl", "https://store.example/a?sig=hidden", "filePath", "a")))),
            Map.entry("userAccounts[0]", Map.of("name", "ann", "password", "hidden")),
            Map.entry("metadata[0]", Map.of("name", "owner", "value", "fx")),
            Map.entry(
                    "mountConfiguration[0].azureBlobFileSystemConfiguration",
                    Map.of(
                            "accountName",
                            "store",
                            "containerName",
                            "data",
                            "relativeMountPath",
                            "data",
                            "accountKey",
                            "hidden",
                            "blobfuseOptions",
                            "-o hidden")),
            Map.entry("applicationLicenses[0]", "maya"),
            Map.entry("targetNodeCommunicationMode", "Simplified"),
            Map.entry(
                    MACHINE + "dataDisks[0]", Map.of("lun", 0, "diskSizeGB", 64, "storageAccountType", "Premium_LRS")),
            Map.entry(
                    MACHINE + "extensions[0]",
                    Map.of(
                            "name",
                            "a",
                            "publisher",
                            "b",
                            "type",
                            "c",
                            "settings",
                            Map.of("n", 1),
                            "protectedSettings",
                            Map.of("k", "hidden"))));

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void ofRandomPools(int seed) {
        Random random = new Random(seed);
        ArmClient arm = ArmClient.builder().endpoint(fake.endpoint()).build();
        for (int i = 0; i < 12; i++) {
            PoolArgs pool = Definitions.anywhere()
                    .resourceGroup("rg")
                    .read(template(pool("p" + i, "D2s_v5", i % 3, "")))
                    .get(0)
                    .args(PoolArgs.class);
            for (Map.Entry<String, Object> setting : SETTINGS) {
                pool = random.nextInt(3) == 0 ? pool.with(setting.getKey(), setting.getValue()) : pool;
            }
            Pool made = arm.send(Pools.createOrUpdate("sub", pool, Validation.off()));
            if (i == 0) {
                fake.seed(made.toJson().replace("\"vmSize\"", "\"novelty\":{\"a\":\"hidden\"},\"vmSize\""));
            }
        }

        String template = byId("convert --to template " + ACCOUNT).out();

        assertThat(template).doesNotContain("hidden");
        assertThat(online("plan --fail-on-change " + file("adopted.json", template)))
                .matches(run -> run.code() == 0 && run.out().contains("Nothing to do. 12 unchanged."));
        assertThat(byId("convert --to java " + ACCOUNT).out())
                .contains("class Infra", "\"p11\"")
                .doesNotContain("hidden");
    }
}
