package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.batch.v20240701.autoscale.AutoScaleFormula;
import dev.armature.batch.v20240701.autoscale.FormulaFinding;
import dev.armature.batch.v20240701.inputs.AutoScaleSettingsArgs;
import dev.armature.batch.v20240701.inputs.FixedScaleSettingsArgs;
import dev.armature.batch.v20240701.inputs.ScaleSettingsArgs;
import dev.armature.batch.v20240701.inputs.VirtualMachineConfigurationArgs;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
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

    private static final List<String> KINDS = List.of("fixedScale", "autoScale");
    private static final Duration SHORTEST = Duration.ofMinutes(5);
    private static final Duration LONGEST_INTERVAL = Duration.ofDays(7);

    private ScaleRules() {}

    static void check(Site root, PoolBody pool) {
        ScaleSettingsArgs scale = pool.scale();
        if (scale == null) {
            return;
        }
        Site at = root.field("scaleSettings");
        at.exactlyOne(
                EXACTLY_ONE,
                KINDS,
                scale.fixedScale().isPresent(),
                scale.autoScale().isPresent());
        if (scale.fixedScale().isPresent()) {
            fixed(at.field("fixedScale"), scale.fixedScale().get(), pool);
        }
        if (scale.autoScale().isPresent()) {
            auto(at.field("autoScale"), scale.autoScale().get());
        }
    }

    private static void fixed(Site at, FixedScaleSettingsArgs fixed, PoolBody pool) {
        if (fixed.targetDedicatedNodes().isEmpty()
                && fixed.targetLowPriorityNodes().isEmpty()) {
            at.report(TARGET_REQUIRED, "There is no target. Set targetDedicatedNodes, targetLowPriorityNodes or both.");
        }
        int dedicated = fixed.targetDedicatedNodes().orElse(0);
        int lowPriority = fixed.targetLowPriorityNodes().orElse(0);
        at.field("targetDedicatedNodes").atLeast(TARGET_NON_NEGATIVE, dedicated, 0);
        at.field("targetLowPriorityNodes").atLeast(TARGET_NON_NEGATIVE, lowPriority, 0);

        Duration timeout = fixed.resizeTimeout().orElse(SHORTEST);
        if (timeout.compareTo(SHORTEST) < 0) {
            at.field("resizeTimeout").report(RESIZE_TIMEOUT, timeout + " is too short. Use 5 minutes or more.");
        }
        if (pool.interNode()) {
            at.atMost(INTER_NODE_SIZE, pool.targetNodes(), 100, "nodes, with inter-node communication on");
        }
        VirtualMachineConfigurationArgs vm = pool.vm();
        if (vm != null && ImageRules.isManaged(vm.imageReference())) {
            at.field("targetDedicatedNodes").atMost(MANAGED_IMAGE_SIZE, dedicated, 2000, "nodes on a managed image");
            at.field("targetLowPriorityNodes")
                    .atMost(MANAGED_IMAGE_SIZE, lowPriority, 1000, "nodes on a managed image");
        }
    }

    private static void auto(Site at, AutoScaleSettingsArgs auto) {
        Duration interval = auto.evaluationInterval().orElse(SHORTEST);
        if (interval.compareTo(SHORTEST) < 0 || interval.compareTo(LONGEST_INTERVAL) > 0) {
            at.field("evaluationInterval").report(INTERVAL, interval + " is out of range. Use 5 minutes to 168 hours.");
        }
        for (FormulaFinding finding : AutoScaleFormula.parse(auto.formula()).findings()) {
            at.field("formula")
                    .report(
                            Rule.of(finding.rule(), finding.severity()),
                            "Line " + finding.line() + ", column " + finding.column() + ": " + finding.message());
        }
    }
}
