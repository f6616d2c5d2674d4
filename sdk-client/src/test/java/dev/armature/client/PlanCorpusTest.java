package dev.armature.client;

import static dev.armature.client.PlanSamples.paths;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.inputs.DiffDiskSettingsArgs;
import dev.armature.containerservice.v20240202preview.Fleet;
import dev.armature.containerservice.v20240202preview.FleetArgs;
import dev.armature.containerservice.v20240202preview.FleetMember;
import dev.armature.containerservice.v20240202preview.FleetMemberArgs;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategy;
import dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.core.ResourceId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The answer to every recorded and example create is no change from its request. */
@EnabledIfSystemProperty(named = "armature.shared", matches = ".+")
class PlanCorpusTest {
    private static final Pattern CREATE = Pattern.compile("Create|-create-|-put-|-put\\.");
    private static final Map<String, List<String>> SELF_CONTRADICTIONS = Map.of(
            "PoolCreate_VirtualMachineConfiguration.json",
            List.of("deploymentConfiguration.virtualMachineConfiguration.osDisk.ephemeralOSDiskSettings.placement"),
            "PoolCreate_VirtualMachineConfiguration_ManagedOSDisk.json",
            List.of("vmSize"));

    @TestFactory
    Stream<DynamicTest> createsAreNoChange() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of(System.getProperty("armature.shared"), "corpus"))) {
            files = all.filter(file -> file.getParent().endsWith("spec")
                            || file.getParent().endsWith("recorded"))
                    .filter(file ->
                            CREATE.matcher(file.getFileName().toString()).find())
                    .toList();
        }
        assertThat(files).hasSize(26);
        return files.stream()
                .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(file)));
    }

    private static void check(Path file) throws IOException {
        // Any model reads members that it does not know as free-form JSON.
        JsonObject exchange = ArmJson.read(file, DiffDiskSettingsArgs.class).additionalProperties();
        JsonObject request;
        List<JsonObject> answers;
        if (exchange.containsKey("request")) {
            request = at(at(exchange, "request"), "body");
            answers = List.of(at(exchange, "response"));
        } else {
            JsonObject parameters = at(exchange, "parameters");
            request = at(parameters, parameters.containsKey("resource") ? "resource" : "parameters");
            answers = at(exchange, "responses").values().stream()
                    .map(JsonObject.class::cast)
                    .toList();
        }
        assertThat(answers)
                .isNotEmpty()
                .allSatisfy(answer -> assertThat(paths(plan(at(answer, "body"), request.toJson())))
                        .isEqualTo(SELF_CONTRADICTIONS.getOrDefault(
                                file.getFileName().toString(), List.of())));
    }

    private static Plan<?> plan(JsonObject answer, String body) {
        ResourceId id = ResourceId.parse((String) answer.get("id"));
        String json = answer.toJson();
        return switch (id.armType().substring(id.armType().lastIndexOf('/') + 1)) {
            case "pools" -> Plan.between(Pool.fromJson(json), PoolArgs.fromJson(id, body));
            case "fleets" -> Plan.between(Fleet.fromJson(json), FleetArgs.fromJson(id, body));
            case "members" -> Plan.between(FleetMember.fromJson(json), FleetMemberArgs.fromJson(id, body));
            case "updateRuns" -> Plan.between(UpdateRun.fromJson(json), UpdateRunArgs.fromJson(id, body));
            default -> Plan.between(FleetUpdateStrategy.fromJson(json), FleetUpdateStrategyArgs.fromJson(id, body));
        };
    }

    private static JsonObject at(JsonObject object, String key) {
        return (JsonObject) object.get(key);
    }
}
