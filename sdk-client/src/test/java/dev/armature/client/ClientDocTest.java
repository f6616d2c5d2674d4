package dev.armature.client;

import static dev.armature.client.Specimens.FLEET;
import static dev.armature.client.Specimens.MEMBER;
import static dev.armature.client.Specimens.POOL;
import static dev.armature.client.Specimens.SUBSCRIPTION;
import static org.assertj.core.api.Assertions.assertThat;

import com.azure.identity.DefaultAzureCredentialBuilder;
import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.PoolArgs;
import dev.armature.batch.v20250601.PoolListOptions;
import dev.armature.batch.v20250601.PoolPatchArgs;
import dev.armature.batch.v20250601.Pools;
import dev.armature.batch.v20250601.inputs.ScaleSettingsArgs;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.FleetMembers;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.containerservice.v20240202preview.UpdateRuns;
import dev.armature.core.ArmJson;
import dev.armature.core.ArmRequest;
import dev.armature.core.JsonObject;
import dev.armature.core.ResourceId;
import dev.armature.core.Secret;
import dev.armature.fixtures.Exchange;
import dev.armature.fixtures.FakeArm;
import dev.armature.fixtures.Fault;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The examples of docs/client.md. */
class ClientDocTest {
    private final String subscriptionId = SUBSCRIPTION;
    private final PoolArgs args = ArmJson.convert(Specimens.pool("render"), PoolArgs.class);

    @AutoClose
    private final FakeArm azure = FakeArm.start();

    private final ArmClient arm = ArmClient.builder().endpoint(azure.endpoint()).build();

    /** Compiled and never run: it would sign in to Azure. */
    static Pool againstAzure(String subscriptionId, PoolArgs args) {
        ArmClient arm = ArmClient.builder()
                .credential(new DefaultAzureCredentialBuilder().build())
                .build();
        Pool pool = arm.send(Pools.createOrUpdate(subscriptionId, args));

        return pool;
    }

    @Test
    void sendFindAndList() {
        Pool pool = arm.send(Pools.createOrUpdate(subscriptionId, args).ifAbsent());
        Optional<Pool> found = arm.find(Pools.get(pool.id()));

        ResourceId account = Pools.accountId(subscriptionId, "prod", "studio");
        var options = PoolListOptions.builder().nameStartsWith("ren").build();
        List<Pool> pools = arm.list(Pools.list(account, options)).toList();

        var grow = PoolPatchArgs.builder()
                .scaleSettings(ScaleSettingsArgs.fixed(5))
                .build();
        Pool growing = arm.send(Pools.update(pool.id(), grow));

        assertThat(pools).containsExactly(found.orElseThrow());
        assertThat(growing.get("scaleSettings.fixedScale.targetDedicatedNodes")).hasValue(5);
    }

    @Test
    void resume() {
        FleetArgs fleetArgs = Specimens.fleet();
        ArmRequest<Fleet> create = Fleets.createOrUpdate(subscriptionId, fleetArgs);
        String stored = arm.begin(create).resumeToken().reveal();

        // Later, perhaps in another process:
        Fleet fleet = arm.resume(create, Secret.of(stored)).await(Duration.ofMinutes(20));

        assertThat(fleet.get("provisioningState").orElseThrow()).hasToString("Succeeded");
    }

    @Test
    void waitForAPool() {
        Pool created = arm.send(Pools.createOrUpdate(subscriptionId, args));

        Pool pool = arm.waitUntilReady(Pools.get(args.id(subscriptionId)), Duration.ofMinutes(30));

        assertThat(created.health().state()).isEqualTo(PoolHealth.State.RESIZING);
        assertThat(pool.health().state()).isEqualTo(PoolHealth.State.READY);
    }

    @Test
    void waitForARestartedRun() {
        arm.send(Fleets.createOrUpdate(subscriptionId, Specimens.fleet()));
        arm.send(FleetMembers.createOrUpdate(subscriptionId, Specimens.member()));
        ResourceId runId = arm.send(UpdateRuns.createOrUpdate(subscriptionId, Specimens.run()))
                .id();
        azure.failUpgrade(MEMBER.name());
        for (String ending : List.of("Failed", "Completed")) {
            List<UpdateRun> seen = new ArrayList<>();
            UpdateRun started = arm.send(UpdateRuns.start(runId));
            var finished = UpdateRuns.finishedSince(started);
            UpdateRun run = arm.waitUntil(UpdateRuns.get(runId), finished, Duration.ofHours(8), seen::add);

            assertThat(run.get("status.status.state").orElseThrow()).hasToString(ending);
            assertThat(seen).endsWith(run);
        }
    }

    @Test
    void unknownOutcome() {
        azure.failNext("PUT", "", Fault.status(503).afterEffect());
        Optional<Pool> pool;
        try {
            pool = Optional.of(
                    arm.send(Pools.createOrUpdate(subscriptionId, args).ifAbsent()));
        } catch (OutcomeUnknownException e) {
            pool = arm.find(Pools.get(args.id(subscriptionId)));
        }

        assertThat(pool).isPresent();
        assertThat(azure.exchanges()).map(Exchange::status).containsExactly(503, 412, 200);
    }

    @Test
    void anotherVersion() {
        URI endpoint = azure.endpoint();
        ArmClient newer = ArmClient.builder()
                .endpoint(endpoint)
                .apiVersion(Fleet.TYPE, "2025-03-01")
                .build();

        assertThat(newer.find(Fleets.get(FLEET))).isEmpty();
        assertThat(azure.exchanges().get(0).uri()).hasQuery("api-version=2025-03-01");
    }

    @Test
    void anyHttpClient() throws Exception {
        java.net.http.HttpClient http = java.net.http.HttpClient.newHttpClient();
        URI endpoint = azure.endpoint();
        ArmRequest<Pool> request = Pools.createOrUpdate(subscriptionId, args);
        var call = HttpRequest.newBuilder(request.uri(endpoint))
                .method(request.method(), BodyPublishers.ofString(request.body().orElse("")));
        request.headers().forEach(call::header);
        var response = http.send(call.build(), BodyHandlers.ofString());
        Pool pool = request.decode(response.statusCode(), response.headers().map(), response.body());

        assertThat(pool.id()).isEqualTo(POOL);
    }

    @Test
    void anyOtherResource() {
        ResourceId accountId = Specimens.ACCOUNT;
        azure.failNext("GET", "", Fault.response(200, Map.of(), "{\"name\":\"studio\"}"));

        JsonObject account = arm.send(ArmRequest.get(accountId, "2024-07-01"));

        assertThat(account).containsEntry("name", "studio");
    }
}
