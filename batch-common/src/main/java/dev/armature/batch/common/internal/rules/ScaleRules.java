package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.batch.common.internal.formula.Situations.Nodes;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.time.Duration;
import java.util.List;

/** Fixed targets and autoscale settings. */
final class ScaleRules {
    private static final Rule EXACTLY_ONE = error("scale-exactly-one");
    private static final Rule TARGET_REQUIRED =
            error("fixed-scale-target-required").notInPatches();
    private static final Rule TARGET_NON_NEGATIVE = error("fixed-scale-target-non-negative");
    private static final Rule RESIZE_TIMEOUT = error("resize-timeout-minimum");
    private static final Rule INTERVAL = error("autoscale-interval-range");
    private static final Rule INTER_NODE_SIZE = warning("inter-node-pool-size");
    private static final Rule MANAGED_IMAGE_SIZE = warning("managed-image-pool-size");
    private static final Rule OPTION_RETIRED = warning("deallocation-option-retired");
    private static final Rule EPHEMERAL_SPOT = warning("ephemeral-os-disk-with-spot");

    static final List<Rule> RULES = List.of(
            EXACTLY_ONE,
            TARGET_REQUIRED,
            TARGET_NON_NEGATIVE,
            RESIZE_TIMEOUT,
            INTERVAL,
            INTER_NODE_SIZE,
            MANAGED_IMAGE_SIZE,
            OPTION_RETIRED,
            EPHEMERAL_SPOT);

    private static final Duration SHORTEST = Duration.ofMinutes(5);
    private static final Duration LONGEST_INTERVAL = Duration.ofDays(7);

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
        EndsOfLife.check(OPTION_RETIRED, fixed.field("nodeDeallocationOption"));
        spotNodes(fixed, lowPriority.numberOr(0));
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
        Nodes most = FormulaRules.check(formula);
        spotNodes(auto, most.lowPriority());
        if (PoolRules.hasInterNodeCommunication(auto)) {
            formula.atMost(
                    INTER_NODE_SIZE,
                    most.total(),
                    100,
                    "nodes under a large backlog, with inter-node communication on");
        }
        if (ImageRules.isManaged(PoolRules.machine(auto))) {
            formula.atMost(
                    MANAGED_IMAGE_SIZE,
                    most.dedicated(),
                    2000,
                    "dedicated nodes under a large backlog, on a managed image");
            formula.atMost(
                    MANAGED_IMAGE_SIZE,
                    most.lowPriority(),
                    1000,
                    "spot nodes under a large backlog, on a managed image");
        }
    }

    private static void spotNodes(View scale, int count) {
        if (count > 0) {
            View ephemeral = PoolRules.machine(scale).field("osDisk.ephemeralOSDiskSettings");
            if (ephemeral.isPresent()) {
                ephemeral.report(
                        EPHEMERAL_SPOT,
                        "Spot nodes cannot have an ephemeral OS disk. Remove this, or use only dedicated nodes.");
            }
        }
    }
}
