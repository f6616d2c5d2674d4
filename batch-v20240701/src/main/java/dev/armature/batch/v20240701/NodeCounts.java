package dev.armature.batch.v20240701;

import dev.armature.batch.v20240701.outputs.AutoScaleRunResponse;
import dev.armature.batch.v20240701.outputs.FixedScaleSettingsResponse;
import dev.armature.batch.v20240701.outputs.ResizeOperationStatusResponse;
import dev.armature.batch.v20240701.outputs.ScaleSettingsResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number of nodes of each kind: those that a pool has, or those that it should have. */
record NodeCounts(int dedicated, int lowPriority) {
    private static final Duration LONGEST_EVALUATION_INTERVAL = Duration.ofDays(7);
    private static final Pattern TARGET = Pattern.compile(
            "(?:^|;)\\s*\\$Target(Dedicated|LowPriority)(?:Nodes)?\\s*=\\s*(-?\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d+)?)");

    static NodeCounts current(Pool pool) {
        return of(pool.currentDedicatedNodes(), pool.currentLowPriorityNodes());
    }

    /** The fixed target, or else the later of the last evaluation and the last resize, or else what the pool has. */
    static NodeCounts target(Pool pool, Instant now) {
        Optional<FixedScaleSettingsResponse> fixed = pool.scaleSettings().flatMap(ScaleSettingsResponse::fixedScale);
        if (fixed.isPresent()) {
            return of(fixed.get().targetDedicatedNodes(), fixed.get().targetLowPriorityNodes());
        }
        Optional<ResizeOperationStatusResponse> resize =
                pool.resizeOperationStatus().filter(last -> !(scalesItself(pool) && isLeftOver(last.startTime(), now)));
        NodeCounts resized = resize.map(last -> of(last.targetDedicatedNodes(), last.targetLowPriorityNodes()))
                .orElseGet(() -> current(pool));
        Instant resizedAt =
                resize.flatMap(ResizeOperationStatusResponse::startTime).orElse(Instant.MIN);
        return pool.autoScaleRun()
                .filter(run -> !run.evaluationTime().orElse(Instant.MAX).isBefore(resizedAt))
                .flatMap(AutoScaleRunResponse::results)
                .map(resized::withResults)
                .orElse(resized);
    }

    static boolean scalesItself(Pool pool) {
        return pool.scaleSettings().flatMap(ScaleSettingsResponse::autoScale).isPresent();
    }

    /** Whether autoscale must have run again since this time, and would have tried again had it still wanted to. */
    static boolean isLeftOver(Optional<Instant> time, Instant now) {
        return time.isPresent() && Duration.between(time.get(), now).compareTo(LONGEST_EVALUATION_INTERVAL) > 0;
    }

    int shortOf(NodeCounts target) {
        long missing =
                Math.max(0, (long) target.dedicated - dedicated) + Math.max(0, (long) target.lowPriority - lowPriority);
        return (int) Math.min(missing, Integer.MAX_VALUE);
    }

    private static NodeCounts of(Optional<Integer> dedicated, Optional<Integer> lowPriority) {
        return new NodeCounts(dedicated.orElse(0), lowPriority.orElse(0));
    }

    private NodeCounts withResults(String results) {
        NodeCounts counts = this;
        for (Matcher found = TARGET.matcher(results); found.find(); ) {
            int nodes = Math.max(0, (int) Double.parseDouble(found.group(2)));
            counts = found.group(1).equals("Dedicated")
                    ? new NodeCounts(nodes, counts.lowPriority)
                    : new NodeCounts(counts.dedicated, nodes);
        }
        return counts;
    }
}
