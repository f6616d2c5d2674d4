package dev.armature.batch.common.internal.simulation;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * All that came of a simulation.
 *
 * @param moments one every 30 seconds, and the last at the end
 * @param waits of each task that was submitted
 * @param left the tasks that were running, waiting or still to come at the end
 * @param idleNodes the fewest that the pool had once the tasks were over; empty if they never were
 */
public record Trace(
        List<Moment> moments,
        Waits waits,
        int completed,
        int terminated,
        int left,
        int requeued,
        long lastCompletion,
        double usefulSlotMillis,
        OptionalInt idleNodes,
        Optional<String> firstFailure) {
    public Moment end() {
        return moments.get(moments.size() - 1);
    }
}
