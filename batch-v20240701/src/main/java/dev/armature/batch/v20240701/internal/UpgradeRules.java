package dev.armature.batch.v20240701.internal;

import static dev.armature.batch.v20240701.internal.Fields.is;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.batch.v20240701.enums.NodePlacementPolicyType;
import dev.armature.batch.v20240701.inputs.AutomaticOSUpgradePolicyArgs;
import dev.armature.batch.v20240701.inputs.NodePlacementConfigurationArgs;
import dev.armature.batch.v20240701.inputs.RollingUpgradePolicyArgs;
import dev.armature.batch.v20240701.inputs.VirtualMachineConfigurationArgs;
import dev.armature.batch.v20240701.inputs.WindowsConfigurationArgs;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
    private static final Rule CROSS_ZONE_NEEDS_ZONAL =
            error("cross-zone-upgrade-needs-zonal").notInPatches();

    private UpgradeRules() {}

    static void check(Site root, PoolBody pool) {
        if (pool.upgrade() == null) {
            return;
        }
        AutomaticOSUpgradePolicyArgs automatic =
                pool.upgrade().automaticOSUpgradePolicy().orElse(null);
        RollingUpgradePolicyArgs rolling = pool.upgrade().rollingUpgradePolicy().orElse(null);
        if (automatic != null && is(automatic.enableAutomaticOSUpgrade(), true)) {
            automatic(root, automatic, pool);
        }
        if (rolling != null) {
            rolling(root.field("upgradePolicy.rollingUpgradePolicy"), rolling, pool.vm());
        }
    }

    private static void automatic(Site root, AutomaticOSUpgradePolicyArgs policy, PoolBody pool) {
        if (!is(policy.osRollingUpgradeDeferral(), true)) {
            root.field("upgradePolicy.automaticOSUpgradePolicy.osRollingUpgradeDeferral")
                    .report(
                            WITHOUT_DEFERRAL,
                            "An upgrade will interrupt running tasks. Set this to true to let them finish.");
        }
        VirtualMachineConfigurationArgs vm = pool.vm();
        if (vm == null) {
            return;
        }
        ImageRules.latest(NEEDS_LATEST, root.field(PoolBody.VM), vm.imageReference(), "Automatic OS upgrade");
        Site at = root.field(PoolBody.VM).field("windowsConfiguration.enableAutomaticUpdates");
        Optional<Boolean> updates = vm.windowsConfiguration().flatMap(WindowsConfigurationArgs::enableAutomaticUpdates);
        if (is(updates, true)) {
            at.report(
                    VS_WINDOWS_UPDATES,
                    "Windows Update and automatic OS upgrade cannot both be on. Set this to false.");
        } else if (updates.isEmpty() && pool.os() == Os.WINDOWS) {
            at.report(
                    WINDOWS_UPDATES_DEFAULT,
                    "This defaults to true, which clashes with automatic OS upgrade. Set it to false.");
        }
    }

    private static void rolling(
            Site at, RollingUpgradePolicyArgs policy, @Nullable VirtualMachineConfigurationArgs vm) {
        int batch = policy.maxBatchInstancePercent().orElse(5);
        int unhealthy = policy.maxUnhealthyInstancePercent().orElse(100);
        int upgraded = policy.maxUnhealthyUpgradedInstancePercent().orElse(0);
        at.field("maxBatchInstancePercent").within(BATCH_RANGE, batch, 5, 100);
        at.field("maxUnhealthyInstancePercent").within(UNHEALTHY_RANGE, unhealthy, 5, 100);
        at.field("maxUnhealthyUpgradedInstancePercent").within(UNHEALTHY_UPGRADED_RANGE, upgraded, 0, 100);
        if (5 <= unhealthy && unhealthy < batch && batch <= 100) {
            at.field("maxBatchInstancePercent")
                    .report(
                            BATCH_WITHIN_UNHEALTHY,
                            batch + " is above maxUnhealthyInstancePercent. Use at most " + unhealthy
                                    + ", or raise that.");
        }
        if (policy.enableCrossZoneUpgrade().isPresent() && !isZonal(vm)) {
            at.field("enableCrossZoneUpgrade")
                    .report(
                            CROSS_ZONE_NEEDS_ZONAL,
                            "Only a zonal pool takes this, even as false. Remove it, or set the node placement policy to Zonal.");
        }
    }

    private static boolean isZonal(@Nullable VirtualMachineConfigurationArgs vm) {
        return vm != null
                && is(
                        vm.nodePlacementConfiguration().flatMap(NodePlacementConfigurationArgs::policy),
                        NodePlacementPolicyType.ZONAL);
    }
}
