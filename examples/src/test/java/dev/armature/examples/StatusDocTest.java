package dev.armature.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolHealth;
import dev.armature.containerservice.v20240202preview.Progress;
import dev.armature.containerservice.v20240202preview.UpdatePhase;
import dev.armature.containerservice.v20240202preview.UpdateRun;
import dev.armature.containerservice.v20240202preview.UpdateRunProgress;
import dev.armature.fixtures.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** Holds the code, the output and the picture in docs/status.md to what the library does. */
class StatusDocTest {
    private static final Path DOCS = Path.of("..", "docs");

    @Test
    void poolHealth() throws IOException {
        Pool pool = Pool.fromJson("""
                {"properties": {
                  "provisioningState": "Succeeded", "allocationState": "Steady",
                  "currentDedicatedNodes": 1, "currentLowPriorityNodes": 2,
                  "scaleSettings": {"fixedScale": {"targetDedicatedNodes": 4, "targetLowPriorityNodes": 2}},
                  "resizeOperationStatus": {"startTime": "2025-03-12T09:00:00Z",
                    "errors": [{"code": "AccountCoreQuotaReached", "message": "The account has no cores left."}]}}}
                """);

        PoolHealth health = pool.health();
        String advice = switch (health.state()) {
            case READY -> "Submit work";
            case RESIZING -> "Wait";
            case SHORT_OF_TARGET -> "Find room for " + health.missingNodes() + " more nodes";
            case DELETING, UNKNOWN -> "Use another pool";
        };

        assertThat(advice).isEqualTo("Find room for 3 more nodes");
        assertThat(page()).contains("\n" + pool.health(Instant.parse("2025-03-12T09:20:00Z")) + "\n");
    }

    @Test
    void runProgress() {
        UpdateRun run = UpdateRun.fromJson(Samples.failedRun());

        UpdateRunProgress progress = run.progress();
        String news = switch (progress.phase()) {
            case COMPLETED -> "Done, with " + progress.notUpgraded().size() + " left out";
            case FAILED -> "Failed: " + progress.failures();
            case PENDING -> "Held up: " + progress.pending();
            default -> progress.toString();
        };

        assertThat(news).startsWith("Failed: [staging-us-1: Failed (PodEvictionBlocked: ");
    }

    @Test
    void theRolloutEndsAsThePageAndItsPictureShow() throws IOException {
        var printed = new ByteArrayOutputStream();

        UpdateRunProgress progress = Rollout.run(new PrintStream(printed, true, UTF_8));

        assertThat(progress.phase()).isEqualTo(UpdatePhase.COMPLETED);
        assertThat(progress.notUpgraded()).extracting(Progress::name).containsExactly("prod-eu-1");
        assertThat(page()).contains("```text\n" + printed.toString(UTF_8).replace("\r\n", "\n") + "```");
        assertThat(DOCS.resolve("rollout.svg"))
                .as("To draw it again: mvn -q -Dquick -Prollout -pl examples -am compile -Dexec.args=docs/rollout.svg")
                .hasContent(progress.toSvg());
    }

    private static String page() throws IOException {
        return Files.readString(DOCS.resolve("status.md"));
    }
}
