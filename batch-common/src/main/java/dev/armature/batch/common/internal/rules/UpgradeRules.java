package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

/** Automatic and rolling upgrades of the operating system. */
final class UpgradeRules {
    private static final Rule VS_WINDOWS_UPDATES = error("os-upgrade-vs-windows-updates");
    private static final Rule WINDOWS_UPDATES_DEFAULT =
            warning("os-upgrade-windows-updates-default").notInPatches();
    private static final Rule NEEDS_LATEST = error("os-upgrade-needs-latest-image");
    private static final Rule WITHOUT_DEFERRAL =
            warning("os-upgrade-without-deferral").notInPatches();
    private static final Rule BATCH_RANGE = error("rolling-batch-percent-range");
    private static final Rule UNHEALTHY_RANGE = error("rolling-unhealthy-percent-range");
    private static final Rule UNHEALTHY_UPGRADED_RANGE = error("rolling-unhealthy-upgraded-percent-range");
    private static final Rule BATCH_WITHIN_UNHEALTHY = error("rolling-batch-within-unhealthy");
    private static final Rule CROSS_ZONE_NEEDS_ZONAL = error("cross-zone-upgrade-needs-zonal")
            .notInPatches()
            .alsoReading(PoolRules.MACHINE + ".nodePlacementConfiguration");

    static final List<Rule> RULES = List.of(
            VS_WINDOWS_UPDATES,
            WINDOWS_UPDATES_DEFAULT,
            NEEDS_LATEST,
            WITHOUT_DEFERRAL,
            BATCH_RANGE,
            UNHEALTHY_RANGE,
            UNHEALTHY_UPGRADED_RANGE,
            BATCH_WITHIN_UNHEALTHY,
            CROSS_ZONE_NEEDS_ZONAL);

    private UpgradeRules() {}

    static void check(View policy) {
        if (policy.field("automaticOSUpgradePolicy.enableAutomaticOSUpgrade").isTrue()) {
            automatic(policy.field("automaticOSUpgradePolicy"));
        }
        rolling(policy.field("rollingUpgradePolicy"));
    }

    private static void automatic(View policy) {
        View deferral = policy.field("osRollingUpgradeDeferral");
        if (!deferral.isTrue()) {
            deferral.report(
                    WITHOUT_DEFERRAL, "An upgrade will interrupt running tasks. Set this to true to let them finish.");
        }
        View vm = PoolRules.machine(policy);
        ImageRules.latest(NEEDS_LATEST, vm, "Automatic OS upgrade");
        View updates = vm.field("windowsConfiguration.enableAutomaticUpdates");
        if (updates.isTrue()) {
            updates.report(
                    VS_WINDOWS_UPDATES,
                    "Windows Update and automatic OS upgrade cannot both be on. Set this to false.");
        } else if (!updates.isPresent() && Os.of(vm) == Os.WINDOWS) {
            updates.report(
                    WINDOWS_UPDATES_DEFAULT,
                    "This defaults to true, which clashes with automatic OS upgrade. Set it to false.");
        }
    }

    private static void rolling(View policy) {
        View batch = policy.field("maxBatchInstancePercent");
        View unhealthy = policy.field("maxUnhealthyInstancePercent");
        batch.within(BATCH_RANGE, 5, 100);
        unhealthy.within(UNHEALTHY_RANGE, 5, 100);
        policy.field("maxUnhealthyUpgradedInstancePercent").within(UNHEALTHY_UPGRADED_RANGE, 0, 100);
        int percent = batch.numberOr(5);
        int most = unhealthy.numberOr(100);
        if (5 <= most && most < percent && percent <= 100) {
            batch.report(
                    BATCH_WITHIN_UNHEALTHY,
                    percent + " is above maxUnhealthyInstancePercent. Use at most " + most + ", or raise that.");
        }
        View crossZone = policy.field("enableCrossZoneUpgrade");
        View placement = PoolRules.machine(policy).field("nodePlacementConfiguration.policy");
        if (crossZone.isPresent() && !placement.is("Zonal")) {
            crossZone.report(
                    CROSS_ZONE_NEEDS_ZONAL,
                    "Only a zonal pool takes this, even as false. Remove it, or set the node placement policy to Zonal.");
        }
    }
}
