package dev.armature.batch.common.internal.formula;

import dev.armature.batch.common.Metric;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a formula in made-up situations. Each has lasted a day, so that no window lacks samples. An evaluation that fails
 * leaves the pool as it is, and so is never held against the formula here.
 */
public record Situations(ParsedFormula formula, int slots) {
    /** What a formula asks for. */
    public record Nodes(int dedicated, int lowPriority) {
        static final Nodes NONE = new Nodes(0, 0);

        public long total() {
            return (long) dedicated + lowPriority;
        }
    }

    /** A shrink that takes nodes from under their tasks. */
    public record Shrink(Nodes from, Nodes to, String option) {}

    private static final Instant WEDNESDAY_NOON = Instant.ofEpochSecond(2_209_291_200L);
    private static final int SAMPLES = (int) History.slotsWithin(Duration.ofDays(1));
    private static final double BACKLOG_IN_NODES = 10_000;
    private static final int MOST_STEPS = 12;

    // Formulas compare $CPUPercent with 0.7 or with 70. This is busy on either scale.
    private static final double BUSY_CPU = 100;

    /** The nodes that an empty pool gets for this many waiting tasks; empty if the evaluation fails. */
    public Optional<Long> nodesFor(long waiting) {
        return decide(Nodes.NONE, (double) waiting)
                .map(decision -> nodesOf(decision).total());
    }

    /** The most that the pool grows to under a large backlog, in a dozen evaluations. */
    public Nodes underBacklog() {
        Nodes nodes = Nodes.NONE;
        for (int step = 0; step < MOST_STEPS && nodes.total() < BACKLOG_IN_NODES; step++) {
            Nodes next = decide(nodes, BACKLOG_IN_NODES * slots)
                    .map(Situations::nodesOf)
                    .orElse(nodes);
            if (next.total() <= nodes.total()) {
                break;
            }
            nodes = next;
        }
        return nodes;
    }

    /** What happens to a pool with a task in every slot and none waiting, if that kills tasks. */
    public Optional<Shrink> killingShrink(Nodes full) {
        return decide(full, 0)
                .filter(decision ->
                        decision.option().equals("Requeue") || decision.option().equals("Terminate"))
                .filter(decision ->
                        decision.dedicated() < full.dedicated() || decision.lowPriority() < full.lowPriority())
                .map(decision -> new Shrink(full, nodesOf(decision), decision.option()));
    }

    /** Every slot of these nodes runs a task. */
    private Optional<Decision> decide(Nodes nodes, double waiting) {
        double running = (double) nodes.total() * slots;
        Map<Metric, Series> samples = Map.of(
                Metric.ACTIVE_TASKS, steady(waiting),
                Metric.RUNNING_TASKS, steady(running),
                Metric.PENDING_TASKS, steady(waiting + running),
                Metric.CPU_PERCENT, steady(running > 0 ? BUSY_CPU : 0),
                Metric.CURRENT_DEDICATED_NODES, steady(nodes.dedicated()),
                Metric.CURRENT_LOW_PRIORITY_NODES, steady(nodes.lowPriority()),
                Metric.USABLE_NODE_COUNT, steady((double) nodes.total()),
                Metric.PREEMPTED_NODE_COUNT, steady(0),
                Metric.TASK_SLOTS_PER_NODE, steady(slots));
        Decision decision =
                formula.runForTargets(new Readings(WEDNESDAY_NOON, Duration.ZERO, Map.of(), Map.of(), samples));
        return decision.problem().isPresent() ? Optional.empty() : Optional.of(decision);
    }

    private static Series steady(double value) {
        return new Series(SAMPLES, slot -> value);
    }

    private static Nodes nodesOf(Decision decision) {
        return new Nodes(decision.dedicated(), decision.lowPriority());
    }
}
