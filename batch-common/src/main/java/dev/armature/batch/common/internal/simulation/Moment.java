package dev.armature.batch.common.internal.simulation;

/** A simulated pool at one time, with what it has cost so far. Its nodes include the pre-empted ones. */
public record Moment(
        long time,
        int waiting,
        int running,
        int nodes,
        int preempted,
        long target,
        double dedicatedMillis,
        double lowPriorityMillis,
        int failedEvaluations,
        int preemptions) {}
