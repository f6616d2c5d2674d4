package dev.armature.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.v20250601.Pool;
import java.io.IOException;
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

    private static String page() throws IOException {
        return Files.readString(DOCS.resolve("status.md"));
    }
}
