package dev.armature.client;

import static dev.armature.client.Specimens.ACCOUNT;
import static dev.armature.client.Specimens.FLEET;
import static dev.armature.client.Specimens.MEMBER;
import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.RUN;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolListOptions;
import dev.armature.batch.v20240701.PoolPatchArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetMember;
import dev.armature.containerservice.v20240202preview.FleetMemberPatchArgs;
import dev.armature.containerservice.v20240202preview.FleetMembers;
import dev.armature.containerservice.v20240202preview.FleetPatchArgs;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategies;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategy;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.containerservice.v20240202preview.UpdateRuns;
import dev.armature.containerservice.v20240202preview.enums.TargetType;
import dev.armature.containerservice.v20240202preview.inputs.SkipTargetArgs;
import dev.armature.core.ArmRequest;
import dev.armature.core.Model;
import dev.armature.core.ResourceId;
import dev.armature.fixtures.Exchange;
import dev.armature.fixtures.FakeArm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Sends all 30 operations to FakeArm. Each exchange is saved under target/traffic, for the OpenAPI validator. */
class TrafficTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @AutoClose
    private final FakeArm azure = FakeArm.start().pauseClock();

    private final ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();
    private final Set<String> operations = new HashSet<>();

    @Test
    void everyOperationGivesItsResult() throws IOException {
        pools();
        fleets();
        members();
        strategies();
        runs();
        send("FleetMembers_Delete", FleetMembers.delete(MEMBER));
        assertThat(arm.find(FleetMembers.get(MEMBER))).isEmpty();
        send("Fleets_Delete", Fleets.delete(FLEET));
        assertThat(arm.find(Fleets.get(FLEET))).isEmpty();
        assertThat(operations).hasSize(30);
    }

    private void pools() throws IOException {
        Pool created = send(
                "Pool_Create",
                Pools.createOrUpdate(SUBSCRIPTION, Specimens.pool("render")).ifAbsent());
        assertThat(created.vmSize()).hasValue("STANDARD_D2S_V3");
        assertThat(text(send("Pool_StopResize", Pools.stopResize(POOL)), "allocationState"))
                .isEqualTo("Steady");
        azure.advance(Duration.ofMinutes(5));
        Pool pool = send("Pool_Get", Pools.get(POOL));
        PoolListOptions options =
                PoolListOptions.builder().nameStartsWith("ren").maxResults(5).build();
        assertThat(send("Pool_ListByBatchAccount", Pools.list(ACCOUNT, options)).items())
                .containsExactly(pool);
        PoolPatchArgs auto = PoolPatchArgs.builder()
                .scaleSettings(ScaleSettingsArgs.auto("$TargetDedicatedNodes = 0;"))
                .build();
        Pool patched =
                send("Pool_Update", Pools.update(POOL, auto).ifMatch(pool.etag().orElseThrow()));
        assertThat(patched.get("scaleSettings.autoScale")).isPresent();
        azure.advance(Duration.ofMinutes(5));
        assertThat(send("Pool_DisableAutoScale", Pools.disableAutoScale(POOL)).get("scaleSettings.autoScale"))
                .isEmpty();
        send("Pool_Delete", Pools.delete(POOL));
        assertThat(arm.find(Pools.get(POOL))).isEmpty();
    }

    private void fleets() throws IOException {
        Fleet created = send("Fleets_CreateOrUpdate", Fleets.createOrUpdate(SUBSCRIPTION, Specimens.fleet()));
        assertThat(text(created, "provisioningState")).isEqualTo("Succeeded");
        FleetPatchArgs tags =
                FleetPatchArgs.builder().tags(Map.of("team", "größe")).build();
        assertThat(send("Fleets_Update", Fleets.update(FLEET, tags)).tags()).containsEntry("team", "größe");
        Fleet fleet = send("Fleets_Get", Fleets.get(FLEET));
        assertThat(send("Fleets_ListBySubscription", Fleets.list(ResourceId.subscription(SUBSCRIPTION)))
                        .items())
                .containsExactly(fleet);
        assertThat(send("Fleets_ListByResourceGroup", Fleets.list(FLEET.parent().orElseThrow()))
                        .items())
                .containsExactly(fleet);
        var credentials = send("Fleets_ListCredentials", Fleets.listCredentials(FLEET));
        assertThat(credentials.kubeconfigs().get(0).kubeconfig().orElseThrow().reveal())
                .contains("apiVersion");
    }

    private void members() throws IOException {
        FleetMember created =
                send("FleetMembers_Create", FleetMembers.createOrUpdate(SUBSCRIPTION, Specimens.member()));
        assertThat(text(created, "provisioningState")).isEqualTo("Succeeded");
        FleetMemberPatchArgs move =
                FleetMemberPatchArgs.builder().group("canary").build();
        assertThat(send("FleetMembers_Update", FleetMembers.update(MEMBER, move))
                        .group())
                .hasValue("canary");
        FleetMember member = send("FleetMembers_Get", FleetMembers.get(MEMBER));
        assertThat(send("FleetMembers_ListByFleet", FleetMembers.list(FLEET)).items())
                .containsExactly(member);
    }

    private void strategies() throws IOException {
        ResourceId id = FleetUpdateStrategies.id(SUBSCRIPTION, "prod", "shop", "careful");
        FleetUpdateStrategyArgs args = FleetUpdateStrategyArgs.fromJson(
                id, "{\"strategy\":{\"stages\":[{\"name\":\"one\",\"groups\":[{\"name\":\"canary\"}]}]}}");
        FleetUpdateStrategy created =
                send("FleetUpdateStrategies_CreateOrUpdate", FleetUpdateStrategies.createOrUpdate(SUBSCRIPTION, args));
        assertThat(send("FleetUpdateStrategies_Get", FleetUpdateStrategies.get(id)))
                .isEqualTo(created);
        assertThat(send("FleetUpdateStrategies_ListByFleet", FleetUpdateStrategies.list(FLEET))
                        .items())
                .containsExactly(created);
        send("FleetUpdateStrategies_Delete", FleetUpdateStrategies.delete(id));
        assertThat(arm.find(FleetUpdateStrategies.get(id))).isEmpty();
    }

    private void runs() throws IOException {
        String state = "status.status.state";
        send("UpdateRuns_CreateOrUpdate", UpdateRuns.createOrUpdate(SUBSCRIPTION, Specimens.run()));
        assertThat(text(send("UpdateRuns_Start", UpdateRuns.start(RUN)), state)).isEqualTo("NotStarted");
        UpdateRun run = send("UpdateRuns_Get", UpdateRuns.get(RUN));
        assertThat(text(run, state)).isEqualTo("Running");
        assertThat(send("UpdateRuns_ListByFleet", UpdateRuns.list(FLEET)).items())
                .containsExactly(run);
        List<SkipTargetArgs> wait = List.of(SkipTargetArgs.of(TargetType.STAGE, "default"));
        assertThat(send("UpdateRuns_Skip", UpdateRuns.skip(RUN, wait)).id()).isEqualTo(RUN);
        assertThat(text(send("UpdateRuns_Stop", UpdateRuns.stop(RUN)), state)).isEqualTo("Stopping");
        send("UpdateRuns_Delete", UpdateRuns.delete(RUN));
        assertThat(arm.find(UpdateRuns.get(RUN))).isEmpty();
    }

    private static String text(Model model, String path) {
        return model.get(path).orElseThrow().toString();
    }

    private <T> T send(String operation, ArmRequest<T> request) throws IOException {
        int index = azure.exchanges().size();
        Operation<T> begun = arm.begin(request);
        save(operation, azure.exchanges().get(index));
        if (begun.poll().isEmpty()) {
            azure.advance(Duration.ofMinutes(5));
        }
        return begun.poll().orElseThrow();
    }

    private void save(String operation, Exchange exchange) throws IOException {
        assertThat(exchange.status()).isBetween(200, 204);
        ObjectNode saved = JSON.createObjectNode();
        saved.putObject("request")
                .put("method", exchange.method())
                .put("url", exchange.uri().toString())
                .set("body", exchange.requestBody().isEmpty() ? null : JSON.readTree(exchange.requestBody()));
        saved.putObject("response")
                .put("status", exchange.status())
                .putPOJO("headers", exchange.responseHeaders())
                .set("body", exchange.responseBody().isEmpty() ? null : JSON.readTree(exchange.responseBody()));
        JSON.writeValue(
                Files.createDirectories(Path.of("target", "traffic"))
                        .resolve(operation + ".json")
                        .toFile(),
                saved);
        operations.add(operation);
    }
}
