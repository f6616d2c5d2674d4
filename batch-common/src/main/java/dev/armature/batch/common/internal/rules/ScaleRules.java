package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.batch.common.AutoScaleFormula;
import dev.armature.batch.common.AutoScaleResult;
import dev.armature.batch.common.FormulaFinding;
import dev.armature.batch.common.Metric;
import dev.armature.batch.common.PoolMetrics;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Fixed targets and autoscale settings. */
final class ScaleRules {
    private static final Rule EXACTLY_ONE = error("scale-exactly-one");
    private static final Rule TARGET_REQUIRED =
            error("fixed-scale-target-required").notInPatches();
    private static final Rule TARGET_NON_NEGATIVE = error("fixed-scale-target-non-negative");
    private static final Rule RESIZE_TIMEOUT = error("resize-timeout-minimum");
    private static final Rule INTERVAL = error("autoscale-interval-range");
    private static final Rule IGNORES_SLOTS = warning("autoscale-ignores-slots");
    private static final Rule INTER_NODE_SIZE = warning("inter-node-pool-size");
    private static final Rule MANAGED_IMAGE_SIZE = warning("managed-image-pool-size");

    static final List<Rule> RULES = List.of(
            EXACTLY_ONE,
            TARGET_REQUIRED,
            TARGET_NON_NEGATIVE,
            RESIZE_TIMEOUT,
            INTERVAL,
            IGNORES_SLOTS,
            INTER_NODE_SIZE,
            MANAGED_IMAGE_SIZE);

    private static final Duration SHORTEST = Duration.ofMinutes(5);
    private static final Duration LONGEST_INTERVAL = Duration.ofDays(7);

    private static final Duration HISTORY = Duration.ofHours(1);
    private static final PoolMetrics IDLE_POOL =
            PoolMetrics.at(Instant.parse("2040-01-04T12:00:00Z")).withSteady(Metric.RUNNING_TASKS, 0, HISTORY);

    private ScaleRules() {}

    static void check(View scale) {
        Presence.exactlyOne(scale, EXACTLY_ONE, "fixedScale", "autoScale");
        if (scale.field("fixedScale").isPresent()) {
            fixed(scale.field("fixedScale"));
        }
        if (scale.field("autoScale").isPresent()) {
            auto(scale.field("autoScale"));
        }
    }

    /** Both targets together; 0 where a formula decides. */
    static long targetNodes(View fixed) {
        return (long) fixed.field("targetDedicatedNodes").numberOr(0)
                + fixed.field("targetLowPriorityNodes").numberOr(0);
    }

    private static void fixed(View fixed) {
        View dedicated = fixed.field("targetDedicatedNodes");
        View lowPriority = fixed.field("targetLowPriorityNodes");
        if (!dedicated.isPresent() && !lowPriority.isPresent()) {
            fixed.report(
                    TARGET_REQUIRED, "There is no target. Set targetDedicatedNodes, targetLowPriorityNodes or both.");
        }
        dedicated.atLeast(TARGET_NON_NEGATIVE, 0);
        lowPriority.atLeast(TARGET_NON_NEGATIVE, 0);
        View timeout = fixed.field("resizeTimeout");
        if (timeout.as(Duration.class).orElse(SHORTEST).compareTo(SHORTEST) < 0) {
            timeout.report(RESIZE_TIMEOUT, timeout.text() + " is too short. Use 5 minutes or more.");
        }
        if (PoolRules.hasInterNodeCommunication(fixed)) {
            fixed.atMost(INTER_NODE_SIZE, targetNodes(fixed), 100, "nodes, with inter-node communication on");
        }
        if (ImageRules.isManaged(PoolRules.machine(fixed))) {
            dedicated.atMost(MANAGED_IMAGE_SIZE, dedicated.numberOr(0), 2000, "nodes on a managed image");
            lowPriority.atMost(MANAGED_IMAGE_SIZE, lowPriority.numberOr(0), 1000, "nodes on a managed image");
        }
    }

    private static void auto(View auto) {
        View at = auto.field("evaluationInterval");
        Duration interval = at.as(Duration.class).orElse(SHORTEST);
        if (interval.compareTo(SHORTEST) < 0 || interval.compareTo(LONGEST_INTERVAL) > 0) {
            at.report(INTERVAL, interval + " is out of range. Use 5 minutes to 168 hours.");
        }
        View formula = auto.field("formula");
        AutoScaleFormula parsed = AutoScaleFormula.parse(formula.text());
        for (FormulaFinding finding : parsed.findings()) {
            formula.report(
                    Rule.of(finding.rule(), finding.severity()),
                    "Line " + finding.line() + ", column " + finding.column() + ": " + finding.message());
        }
        int slots = auto.report().root().field("taskSlotsPerNode").numberOr(1);
        if (slots > 1 && asksANodeForEachTask(parsed, slots)) {
            formula.report(
                    IGNORES_SLOTS,
                    "The formula asks for a node for each task, but a node has " + slots
                            + " slots. Divide by $TaskSlotsPerNode.");
        }
    }

    /** Tries it just above the fewest nodes that it ever asks for. */
    private static boolean asksANodeForEachTask(AutoScaleFormula formula, int slots) {
        long least = nodesFor(2, formula, slots);
        return least >= 2 && nodesFor(least + 1, formula, slots) == least + 1;
    }

    private static long nodesFor(long tasks, AutoScaleFormula formula, int slots) {
        AutoScaleResult result = formula.evaluate(
                IDLE_POOL.withTaskSlotsPerNode(slots).withSteady(Metric.ACTIVE_TASKS, (double) tasks, HISTORY));
        return (long) result.targetDedicatedNodes() + result.targetLowPriorityNodes();
    }
}
