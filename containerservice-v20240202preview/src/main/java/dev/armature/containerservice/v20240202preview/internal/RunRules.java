package dev.armature.containerservice.v20240202preview.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.isSet;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.containerservice.v20240202preview.UpdateRunArgs;
import dev.armature.containerservice.v20240202preview.enums.ManagedClusterUpgradeType;
import dev.armature.containerservice.v20240202preview.inputs.ManagedClusterUpdateArgs;
import dev.armature.containerservice.v20240202preview.inputs.SkipTargetArgs;
import dev.armature.core.JsonObject;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import dev.armature.core.internal.rules.Text;

/** An update run, and what is skipped in one. */
public final class RunRules {
    private static final Rule NAME_FORMAT = error("run-name-format").always();
    private static final Rule VERSION_REQUIRED = error("run-version-required");
    private static final Rule VERSION_FORBIDDEN = error("run-version-forbidden");
    private static final Rule VERSION_FORMAT = warning("run-version-format");
    private static final Rule NODE_IMAGE_UNUSED = warning("run-node-image-unused");
    private static final Rule STRATEGY_EXCLUSIVE = error("run-strategy-exclusive");
    private static final Rule STRATEGY_ID = error("run-strategy-id-format");
    private static final Rule STRATEGY_SAME_FLEET = warning("run-strategy-same-fleet");
    private static final Rule STATUS_NOT_SENT = error("run-status-not-sent");
    private static final Rule SKIP_TARGET_COMPLETE = error("skip-target-complete");

    private static final IdFormat STRATEGY =
            new IdFormat("an update strategy", "Microsoft.ContainerService/fleets/{fleet}/updateStrategies/{name}");

    private RunRules() {}

    public static void check(Site at, UpdateRunArgs run) {
        FleetRules.fleetName(at, run.fleetName());
        at.field("updateRunName").name(NAME_FORMAT, run.updateRunName().orElse(""), FleetRules.LABEL);
        update(at.field("managedClusterUpdate"), run.managedClusterUpdate());
        run.strategy().ifPresent(strategy -> StrategyRules.stages(at.field("strategy.stages"), strategy.stages()));
        if (isSet(run.updateStrategyId())) {
            strategyId(at.field("updateStrategyId"), run.updateStrategyId().orElseThrow(), run);
        }
        if (run.additionalProperties().get(Schema.WRAPPER) instanceof JsonObject wrapped) {
            for (String name : wrapped.keySet()) {
                if (name.equalsIgnoreCase("status") && wrapped.get(name) != null) {
                    at.field("additionalProperties")
                            .key(Schema.WRAPPER)
                            .key(name)
                            .report(
                                    STATUS_NOT_SENT,
                                    "The service refuses a run that states its own status. Remove it.");
                }
            }
        }
    }

    public static void check(Site at, SkipTargetArgs target) {
        if (target.name().isEmpty()) {
            at.field("name")
                    .report(SKIP_TARGET_COMPLETE, "The name is empty. Name the member, group or stage to skip.");
        }
    }

    private static void update(Site at, ManagedClusterUpdateArgs update) {
        ManagedClusterUpgradeType type = update.upgrade().type();
        String version = update.upgrade().kubernetesVersion().orElse("");
        Site versionAt = at.field("upgrade.kubernetesVersion");
        boolean imagesOnly = type.equals(ManagedClusterUpgradeType.NODE_IMAGE_ONLY);
        if (version.isEmpty()) {
            if (type.isKnown() && !imagesOnly) {
                versionAt.report(VERSION_REQUIRED, "A " + type + " upgrade needs a version. Set one, such as 1.30.3.");
            }
        } else if (imagesOnly) {
            versionAt.report(
                    VERSION_FORBIDDEN, "A NodeImageOnly upgrade takes no version. Remove " + quote(version) + ".");
        } else if (!isFullVersion(version)) {
            versionAt.report(VERSION_FORMAT, quote(version) + " may be refused. Use three numbers, such as 1.30.3.");
        }
        if (type.equals(ManagedClusterUpgradeType.CONTROL_PLANE_ONLY)
                && update.nodeImageSelection().isPresent()) {
            at.field("nodeImageSelection")
                    .report(NODE_IMAGE_UNUSED, "A ControlPlaneOnly upgrade leaves nodes alone. Remove this.");
        }
    }

    private static boolean isFullVersion(String version) {
        int first = version.indexOf('.');
        int last = version.lastIndexOf('.');
        return Text.number(version, 0, first) >= 0
                && Text.number(version, first + 1, last) >= 0
                && Text.number(version, last + 1, version.length()) >= 0;
    }

    private static void strategyId(Site at, String id, UpdateRunArgs run) {
        if (run.strategy().isPresent()) {
            at.report(STRATEGY_EXCLUSIVE, "strategy and updateStrategyId exclude each other. Keep one.");
        }
        if (at.id(STRATEGY_ID, id, STRATEGY)
                && (at.isInOtherSubscription(id) || !IdFormat.isUnder(id, run.resourceGroupName(), run.fleetName()))) {
            at.report(STRATEGY_SAME_FLEET, quote(id) + " belongs to another fleet. Use a strategy of the run's own.");
        }
    }
}
