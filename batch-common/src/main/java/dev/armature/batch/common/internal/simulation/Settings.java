package dev.armature.batch.common.internal.simulation;

import dev.armature.core.internal.DurationText;
import dev.armature.core.internal.Wording;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalDouble;

/** What a {@code Scenario} holds. */
public record Settings(
        Workload load,
        Instant start,
        Optional<Duration> duration,
        int slotsPerNode,
        boolean packsNodes,
        Duration interval,
        int quota,
        double dedicatedPrice,
        double lowPriorityPrice,
        OptionalDouble preemptionPercent,
        long seed,
        Duration preemptedTime,
        Duration nodeStartTime,
        Duration sampleDelay,
        double lostSamples,
        Duration history,
        Duration dataRetention,
        double busyCpu,
        boolean idleNodesGoFirst,
        boolean drainsAreCancelled,
        boolean leavingNodesCount) {
    /** The settings that a pool's definition gives. */
    public String poolInWords() {
        return Wording.counted(slotsPerNode, "slot") + " a node, " + (packsNodes ? "packed" : "spread")
                + ", evaluated every " + DurationText.of(interval);
    }
}
