package dev.armature.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.batch.v20250601.enums.CachingType;
import dev.armature.batch.v20250601.enums.StorageAccountType;
import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs;
import dev.armature.batch.v20250601.inputs.StartTaskArgs;
import dev.armature.batch.v20250601.outputs.StartTaskResponse;
import dev.armature.batch.v20250601.outputs.UserAccountResponse;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.core.ResourceId;
import dev.armature.core.Secret;
import dev.armature.fixtures.Samples;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The examples of docs/models.md. */
class ModelsDocTest {
    @Test
    void read() {
        String json = Samples.pool();

        Pool pool = Pool.fromJson(json);
        int nodes = pool.currentDedicatedNodes().orElse(0);
        Optional<String> command = pool.startTask().flatMap(StartTaskResponse::commandLine);
        Optional<String> file = pool.get("startTask.resourceFiles[0].filePath", String.class);

        assertThat(nodes).isEqualTo(4);
        assertThat(command.orElseThrow()).startsWith("/bin/bash");
        assertThat(file).contains("prepare-node.sh");
    }

    @Test
    void reuseAPart() {
        Pool pool = Pool.fromJson(Samples.pool());
        PoolArgs other = pool.toArgs().without("startTask");

        StartTaskArgs prepare = pool.startTask().orElseThrow().toArgs();
        PoolArgs alike = other.toBuilder().startTask(prepare).build();

        assertThat(alike).isEqualTo(pool.toArgs());
    }

    @Test
    void change() {
        Pool pool = Pool.fromJson(Samples.pool());

        PoolArgs bigger = pool.toArgs().toBuilder()
                .scaleSettings(ScaleSettingsArgs.fixed(10))
                .build();

        assertThat(bigger.get("scaleSettings.fixedScale.targetDedicatedNodes")).contains(10);
        assertThat(bigger.vmSize()).isEqualTo(pool.vmSize());

        PoolArgs next = bigger.with("startTask.resourceFiles['prepare-node.sh'].fileMode", "0750")
                .with("scaleSettings.fixedScale.resizeTimeout", Duration.ofMinutes(30))
                .without("tags.team");

        assertThat(next.get("startTask.resourceFiles[*].fileMode")).contains(List.of("0750"));
        assertThat(next.toJson()).contains("PT30M").doesNotContain("\"team\"");
    }

    @Test
    void giveASecretAgain() {
        var withheld = UserAccountResponse.builder().name("renderer").build();
        Pool pool = Pool.fromJson(Samples.pool()).toBuilder()
                .addUserAccount(withheld)
                .build();
        String password = "hunter2";

        PoolArgs fetched = pool.toArgs();
        PoolArgs complete = fetched.with("userAccounts['renderer'].password", Secret.of(password));

        assertThat(fetched.userAccounts().get(0).password()).isEqualTo(Secret.unknown());
        assertThat(complete.toJson()).contains(password);
        assertThat(complete.toString()).doesNotContain(password);
    }

    @Test
    void enums() {
        boolean same = CachingType.of("readonly").equals(CachingType.READ_ONLY); // true
        StorageAccountType newer = StorageAccountType.of("PremiumV2_LRS");
        boolean known = newer.isKnown(); // false, and it is sent as spelt

        assertThat(same).isTrue();
        assertThat(known).isFalse();
        assertThat(newer.wireValue()).isEqualTo("PremiumV2_LRS");
    }

    @Test
    void newerProperties() {
        PoolArgs args = Pool.fromJson(Samples.pool()).toArgs();

        JsonObject extra = JsonObject.of(Map.of("properties", Map.of("newSetting", true)));
        PoolArgs newer = args.toBuilder().additionalProperties(extra).build();

        assertThat(Pool.fromJson(newer.toJson()).additionalProperties()).isEqualTo(extra);
    }

    @Test
    void ids() {
        ResourceId account =
                ResourceId.resourceGroup("my-subscription", "render-rg").child("Microsoft.Batch/batchAccounts", "farm");
        ResourceId pool = account.child("pools", "workers");

        assertThat(pool.parent()).contains(account);
    }

    @Test
    void flatView() {
        PoolArgs args = Pool.fromJson(Samples.pool()).toArgs();

        Map<String, Object> flat = args.asMap();
        PoolArgs again = ArmJson.fromMap(flat, PoolArgs.class);

        assertThat(again).isEqualTo(args);
    }

    @Test
    void anotherVersion() {
        PoolArgs args = ArmJson.convert(
                dev.armature.batch.v20240701.Pool.fromJson(Samples.pool()).toArgs(), PoolArgs.class);

        var moved = ArmJson.convert(args, dev.armature.batch.v20240701.PoolArgs.class);

        assertThat(moved.resourceType().apiVersion()).isEqualTo("2024-07-01");
        assertThat(ArmJson.convert(moved, PoolArgs.class)).isEqualTo(args);
    }
}
