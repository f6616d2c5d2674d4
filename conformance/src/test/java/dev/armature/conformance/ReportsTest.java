package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.armature.batch.common.AutoScaleFormula;
import dev.armature.batch.common.Scenario;
import dev.armature.batch.common.TaskLoad;
import dev.armature.batch.v20240701.Pool;
import dev.armature.client.Plan;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.core.JsonReport;
import dev.armature.core.Severity;
import dev.armature.core.Violation;
import dev.armature.fixtures.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A report's JSON is what any mapper writes, and keeps all that it had when it was released. */
class ReportsTest {
    private static final Instant NOW = Instant.parse("2026-09-01T00:00:00Z");

    static Map<String, JsonReport> reports() {
        Pool pool = Pool.fromJson(Samples.pool());
        Plan<Pool> plan = Plan.between(
                pool, pool.toArgs().with("tags.new", "tag").with("startTask.commandLine", "login hunter2"));
        return Map.of(
                "plan", plan,
                "change", plan.changes().get(0),
                "violation", Violation.of("own-rule", "vmSize", Severity.WARNING, "Too large."),
                "health", pool.health(NOW),
                "released-health", pool.health(),
                "progress", UpdateRun.fromJson(Samples.runAtGate()).progress(NOW),
                "released-progress",
                        dev.armature.containerservice.v20240202preview.UpdateRun.fromJson(Samples.failedRun())
                                .progress(NOW),
                "simulation",
                        AutoScaleFormula.parse("$TargetDedicatedNodes = 2;")
                                .simulate(Scenario.builder(TaskLoad.burst(4, Duration.ofMinutes(10)))
                                        .prices(0.5, 0.1)
                                        .build()));
    }

    @Test
    void bothMappersWriteTheSame() throws IOException {
        for (JsonReport report : reports().values()) {
            assertThat(report.toJson())
                    .doesNotContain("hunter2")
                    .isEqualTo(Reference.TREES.writeValueAsString(report))
                    .isEqualTo(new tools.jackson.databind.ObjectMapper().writeValueAsString(report));
        }
    }

    @Test
    void laterReleasesOnlyAdd() throws IOException {
        JsonNode stored = Reference.tree(Path.of("src/test/resources/reports-0.2.0.json"));
        assertThat(stored).hasSize(reports().size());
        reports().forEach((name, report) -> assertHolds(Reference.tree(report.toJson()), stored.get(name), name));
    }

    /** Messages may be reworded, so only a value's kind is held. */
    private static void assertHolds(JsonNode now, JsonNode stored, String path) {
        assertThat(now.getNodeType()).as(path).isEqualTo(stored.getNodeType());
        stored.properties()
                .forEach(member ->
                        assertHolds(now.path(member.getKey()), member.getValue(), path + "." + member.getKey()));
        for (int i = 0; stored.isArray() && i < stored.size(); i++) {
            assertHolds(now.path(i), stored.get(i), path + "[" + i + "]");
        }
    }
}
