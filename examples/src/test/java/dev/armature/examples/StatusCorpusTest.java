package dev.armature.examples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.v20240701.Pool;
import dev.armature.containerservice.common.MemberProgress;
import dev.armature.containerservice.common.Progress;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

/** Health and progress of Microsoft's examples and recordings. */
@EnabledIfSystemProperty(named = "armature.shared", matches = ".+")
class StatusCorpusTest {
    private static final Instant NOW = Instant.parse("2025-03-05T14:17:19Z");

    /** File, phase, whether finished, current stage, current wait, the members' phases, and how many are not upgraded. */
    private static final String RUNS = """
            resourcegraph-run-properties-failurecount PENDING false prod - COMPLETED,COMPLETED,PENDING,PENDING 2
            resourcegraph-run-properties-pending-errors PENDING false prod - COMPLETED,COMPLETED,PENDING,PENDING 2
            run-get-completed.2023-06-15-preview COMPLETED true - - SKIPPED 1
            run-get-pending-gates.2025-04-01-preview PENDING false stage1 - NOT_STARTED 1
            run-get-running.2024-02-02-preview RUNNING false stage1 - RUNNING 1
            run-list-running-member-skipped.2023-08-15-preview RUNNING false stage1 stage1 SKIPPED 1
            run-put-nodeimageonly.2025-03-01 NOT_STARTED false - - NOT_STARTED 1
            run-put-notstarted.2024-02-02-preview NOT_STARTED false - - NOT_STARTED 1
            run-skip.2024-02-02-preview NOT_STARTED false - - SKIPPED 1
            run-start.2024-02-02-preview NOT_STARTED false - - NOT_STARTED 1
            run-stop-stopping.2023-03-15-preview STOPPING false default - STOPPING 1
            UpdateRuns_CreateOrUpdate NOT_STARTED false - - NOT_STARTED 1
            UpdateRuns_CreateOrUpdate NOT_STARTED false - - NOT_STARTED 1
            UpdateRuns_Get NOT_STARTED false - - NOT_STARTED 1
            UpdateRuns_ListByFleet NOT_STARTED false - - NOT_STARTED 1
            UpdateRuns_Skip RUNNING false stage1 - SKIPPED,RUNNING 2
            UpdateRuns_Start RUNNING false stage1 - RUNNING 1
            UpdateRuns_Stop STOPPING false stage1 - STOPPING 1
            """;

    @Test
    void everyRunHasTheRightProgressAndCanBeShown() throws Exception {
        List<String> found = new ArrayList<>();
        for (Map.Entry<String, List<RunProgress>> file : runs().entrySet()) {
            for (RunProgress run : file.getValue()) {
                found.add(String.join(
                        " ",
                        file.getKey(),
                        run.phase().name(),
                        String.valueOf(run.isFinished()),
                        run.currentStage().map(Progress::name).orElse("-"),
                        run.currentWait().map(Progress::name).orElse("-"),
                        run.members().stream()
                                .map(member -> member.phase().name())
                                .collect(joining(",")),
                        String.valueOf(run.notUpgraded().size())));
                String picture = DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new InputSource(new StringReader(run.toSvg())))
                        .getDocumentElement()
                        .getTextContent();
                assertThat(run.failures()).isEmpty();
                for (MemberProgress member : run.members()) {
                    assertThat(run.toText()).contains(member.name());
                    assertThat(picture).contains(member.name().substring(0, 8));
                }
            }
        }
        assertThat(found).containsExactlyInAnyOrderElementsOf(RUNS.lines().toList());
    }

    @ParameterizedTest
    @CsvSource({"resourcegraph-run-properties-failurecount", "resourcegraph-run-properties-pending-errors"})
    void resourceGraphSaysWhoIsPendingAndWhy(String file) throws IOException {
        RunProgress run = runs().get(file).get(0);

        assertThat(run.pending()).extracting(MemberProgress::group).containsExactly("apac", "europe");
        assertThat(run.pending().get(0).reason().orElseThrow()).endsWith("\"australiaeast\"");
        assertThat(run.pending().get(1).cause().orElseThrow().code()).contains("NodeImageVersionNotAvailable");
        assertThat(run.elapsed().map(Duration::toMinutes)).contains(60L);
        assertThat(run.members().get(0).elapsed().map(Duration::toSeconds)).contains(829L);
    }

    @ParameterizedTest
    @CsvSource({
        "01-create-fixed-2024-07-01,      RESIZING,        3,  0, true",
        "02-list-resize-error-2024-07-01, SHORT_OF_TARGET, 3,  1, false",
        "03-patch-autoscale-2024-07-01,   RESIZING,        34, 0, true",
        "05-stop-resize-2024-07-01,       READY,           0,  1, true",
        "11-get-autoscale-2023-11-01,     READY,           0,  0, true"
    })
    void recordedPoolsHaveTheRightHealth(String file, PoolHealth.State state, int target, int errors, boolean healthy)
            throws IOException {
        JsonNode exchange = read(corpus().resolve("batch/recorded/" + file + ".json"));
        Pool pool = Pool.fromJson(exchange.findParent("allocationState").toString());

        // A resize that is looked at days later is overdue.
        PoolHealth health = pool.health(
                state == PoolHealth.State.RESIZING
                        ? pool.allocationStateTransitionTime().orElseThrow()
                        : Instant.parse("2024-09-11T04:00:00Z"));

        assertThat(health.state()).isEqualTo(state);
        assertThat(health.targetDedicatedNodes()).isEqualTo(target);
        assertThat(health.errors()).hasSize(errors);
        assertThat(health.isHealthy()).isEqualTo(healthy);
    }

    private static Map<String, List<RunProgress>> runs() throws IOException {
        Map<String, List<RunProgress>> runs = new TreeMap<>();
        try (Stream<Path> files = Files.walk(corpus().resolve("fleet"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".json")).toList()) {
                runs.put(
                        file.getFileName().toString().replace(".json", ""),
                        read(file).findParents("managedClusterUpdate").stream()
                                .filter(properties -> properties.hasNonNull("status"))
                                .map(properties -> UpdateRun.fromJson(properties.toString())
                                        .progress(NOW))
                                .toList());
            }
        }
        return runs;
    }

    private static JsonNode read(Path file) throws IOException {
        return new ObjectMapper().readTree(file.toFile());
    }

    private static Path corpus() {
        return Path.of(System.getProperty("armature.shared"), "corpus");
    }
}
