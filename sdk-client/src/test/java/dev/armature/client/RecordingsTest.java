package dev.armature.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.PoolPatchArgs;
import dev.armature.batch.v20240701.Pools;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.FleetMemberArgs;
import dev.armature.containerservice.v20240202preview.FleetMembers;
import dev.armature.containerservice.v20240202preview.FleetPatchArgs;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs;
import dev.armature.containerservice.v20240202preview.Fleets;
import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import dev.armature.containerservice.v20240202preview.UpdateRuns;
import dev.armature.containerservice.v20240202preview.enums.TargetType;
import dev.armature.containerservice.v20240202preview.inputs.SkipTargetArgs;
import dev.armature.core.ArmRequest;
import dev.armature.core.Model;
import dev.armature.core.NoContent;
import dev.armature.core.Page;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.Secret;
import dev.armature.core.ServiceException;
import dev.armature.core.Validation;
import dev.armature.core.internal.http.Requests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays Azure's own answers, with their origins rewritten to loopback. */
@EnabledIfSystemProperty(named = "armature.shared", matches = ".+")
class RecordingsTest {
    @AutoClose
    private final Stub stub = new Stub();

    private final ArmClient arm = stub.builder().build();

    private record Recording(String name, JsonNode json) {
        String method() {
            return json.at("/request/method").asText();
        }

        String path() {
            return json.at("/request/url").asText().replaceAll("^https://[^/]+|\\?.*|[{}]", "");
        }

        int status() {
            return json.at("/response/status").asInt();
        }

        JsonNode body() {
            return json.at("/response/body");
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private static List<Recording> all() throws IOException {
        List<Recording> recordings = new ArrayList<>();
        for (String service : List.of("batch", "fleet")) {
            try (Stream<Path> files =
                    Files.list(Path.of(System.getProperty("armature.shared"), "corpus", service, "recorded"))) {
                for (Path file : files.sorted().toList()) {
                    recordings.add(
                            new Recording(file.getFileName().toString(), new ObjectMapper().readTree(file.toFile())));
                }
            }
        }
        return recordings;
    }

    private static Recording named(String prefix) throws IOException {
        return all().stream()
                .filter(recording -> recording.name().startsWith(prefix))
                .findFirst()
                .orElseThrow();
    }

    static Stream<Recording> firstAnswers() throws IOException {
        return all().stream()
                .filter(recording -> !recording.path().matches("(?i).*/(operations|\\w*operationResults)/.*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"06 07", "12 13 14", "member-delete-leaving operationresult-202 operationresult-204"})
    void deletesAreFollowedToTheirEnd(String chain) throws IOException {
        assertThat(replay(chain.split(" ", -1))).isEqualTo(NoContent.INSTANCE);
        assertThat(stub.sleeps).containsOnly(Duration.ofSeconds(chain.startsWith("member") ? 5 : 15));
    }

    @Test
    void aFleetWithAHubIsPolledAndThenRead() throws IOException {
        assertThat(replay("fleet-put-hub-creating", "operation-inprogress", "operation-succeeded.", "fleet-get-hub"))
                .isEqualTo(Fleet.fromJson(named("fleet-get-hub").body().toString()));
    }

    @Test
    void aSuccessThatAlsoHasAnErrorIsASuccess() throws IOException {
        Recording put = named("fleet-put-hub-creating");
        for (Recording recording : List.of(put, named("operation-succeeded-with-error"), named("fleet-get-hub"))) {
            queue(recording);
        }
        assertThat(arm.send(request(put))).isInstanceOf(Fleet.class);
    }

    @ParameterizedTest
    @MethodSource("firstAnswers")
    void eachFirstAnswerIsUnderstood(Recording recording) {
        queue(recording);
        ArmRequest<?> request = request(recording);
        if (recording.status() >= 400 && !request.method().equals("DELETE")) {
            ServiceException e = catchThrowableOfType(ServiceException.class, () -> arm.send(request));
            assertThat(e.status()).isEqualTo(recording.status());
            assertThat(e.code()).hasValue(recording.body().at("/error/code").asText());
        } else if (recording.json().at("/response/headers").toString().contains("https://")) {
            stub.reply(202, "");
            assertThat(arm.begin(request).poll()).isEmpty();
            assertThat(recording.json().at("/response/headers").toString())
                    .contains(stub.targets().get(1) + "\"");
        } else {
            assertResult(arm.send(request), recording);
            assertThat(stub.calls).hasSize(1);
        }
        assertSentAsRecorded(0, recording);
    }

    private static void assertResult(Object result, Recording recording) {
        if (recording.method().equals("DELETE")) {
            assertThat(result).isEqualTo(NoContent.INSTANCE);
        } else if (result instanceof Page<?> page) {
            List<String> names = new ArrayList<>();
            recording
                    .body()
                    .get("value")
                    .forEach(item -> names.add(item.get("name").asText()));
            assertThat(page.items()).map(item -> ((Resource) item).name()).isEqualTo(names);
        } else if (result instanceof Resource resource) {
            assertThat(resource.id()).hasToString(recording.body().get("id").asText());
        } else {
            assertThat(((Model) result).get("kubeconfigs[0].value"))
                    .hasValue(Secret.of(
                            recording.body().at("/kubeconfigs/0/value").asText()));
        }
    }

    private Object replay(String... names) throws IOException {
        for (String name : names) {
            queue(named(name));
        }
        Object result = arm.send(request(named(names[0])));
        assertThat(stub.calls).hasSameSizeAs(names);
        for (int i = 0; i < names.length; i++) {
            assertSentAsRecorded(i, named(names[i]));
        }
        return result;
    }

    private void assertSentAsRecorded(int index, Recording recording) {
        Stub.Call call = stub.calls.get(index);
        assertThat(call.method() + " " + call.target())
                .startsWithIgnoringCase(recording.method() + " " + recording.path() + "?");
    }

    private void queue(Recording recording) {
        List<String> headers = new ArrayList<>();
        for (Map.Entry<String, JsonNode> header :
                recording.json().at("/response/headers").properties()) {
            headers.add(header.getKey());
            headers.add(header.getValue().asText().replaceFirst("^https://[^/]+", stub.url("")));
        }
        stub.reply(
                recording.status(),
                recording.body().isNull() ? "" : recording.body().toString(),
                headers.toArray(new String[0]));
    }

    /** Our request for the recorded method and path. The bodies that we would send are tested elsewhere. */
    private static ArmRequest<?> request(Recording recording) {
        String path = recording.path();
        String parent = path.substring(0, path.lastIndexOf('/'));
        String last = path.substring(parent.length() + 1);
        boolean onResource = path.split("/", -1).length % 2 == 1;
        ResourceId id = ResourceId.parse(onResource ? path : parent.replaceFirst("/providers/[^/]+$", ""));
        String type = onResource ? parent.substring(parent.lastIndexOf('/') + 1) : "/" + last;
        return switch (recording.method() + " " + type) {
            case "PUT pools" ->
                put(id, PoolArgs.fromJson(id, Specimens.pool("any").toJson()));
            case "PUT fleets" ->
                put(id, FleetArgs.fromJson(id, Specimens.fleet().toJson()));
            case "PUT members" ->
                put(id, FleetMemberArgs.fromJson(id, Specimens.member().toJson()));
            case "PUT updateRuns" ->
                put(id, UpdateRunArgs.fromJson(id, Specimens.run().toJson()));
            case "PUT updateStrategies" -> put(id, FleetUpdateStrategyArgs.fromJson(id, "{\"strategy\":{}}"));
            case "PATCH pools" -> Pools.update(id, PoolPatchArgs.builder().build());
            case "PATCH fleets" -> Fleets.update(id, FleetPatchArgs.builder().build());
            case "GET pools" -> Pools.get(id);
            case "GET fleets" -> Fleets.get(id);
            case "GET updateRuns" -> UpdateRuns.get(id);
            case "GET /pools" -> Pools.list(id);
            case "GET /fleets" -> Fleets.list(id);
            case "GET /members" -> FleetMembers.list(id);
            case "GET /updateRuns" -> UpdateRuns.list(id);
            case "DELETE pools" -> Pools.delete(id);
            case "DELETE fleets" -> Fleets.delete(id);
            case "DELETE members" -> FleetMembers.delete(id);
            case "DELETE updateRuns" -> UpdateRuns.delete(id);
            case "POST /disableAutoScale" -> Pools.disableAutoScale(id);
            case "POST /stopResize" -> Pools.stopResize(id);
            case "POST /listCredentials" -> Fleets.listCredentials(id);
            case "POST /start" -> UpdateRuns.start(id);
            case "POST /stop" -> UpdateRuns.stop(id);
            case "POST /skip" -> UpdateRuns.skip(id, SkipTargetArgs.of(TargetType.GROUP, "any"));
            default -> throw new AssertionError("No request for " + recording);
        };
    }

    private static ArmRequest<?> put(ResourceId id, ResourceArgs<?> args) {
        return Requests.put(id.subscriptionId(), args, Validation.off());
    }
}
