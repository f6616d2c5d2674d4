package dev.armature.containerservice.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.Schema;
import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** An update run, and what is skipped in one. */
public final class RunRules {
    private static final Rule NAME_FORMAT = error("run-name-format").always();
    private static final Rule VERSION_REQUIRED = error("run-version-required");
    private static final Rule VERSION_FORBIDDEN = error("run-version-forbidden");
    private static final Rule VERSION_FORMAT = warning("run-version-format");
    private static final Rule NODE_IMAGE_UNUSED = warning("run-node-image-unused");
    private static final Rule CUSTOM_IMAGES = error("run-custom-images");
    private static final Rule IMAGE_FAMILY_UNIQUE = error("run-image-family-unique");
    private static final Rule STRATEGY_EXCLUSIVE = error("run-strategy-exclusive");
    private static final Rule STRATEGY_ID = error("run-strategy-id-format");
    private static final Rule STRATEGY_SAME_FLEET =
            warning("run-strategy-same-fleet").alsoReading("resourceGroupName", "fleetName");
    private static final Rule STATUS_NOT_SENT = error("run-status-not-sent");
    private static final Rule SKIP_TARGET_COMPLETE = error("skip-target-complete");

    static final List<Rule> RULES = List.of(
            NAME_FORMAT,
            VERSION_REQUIRED,
            VERSION_FORBIDDEN,
            VERSION_FORMAT,
            NODE_IMAGE_UNUSED,
            CUSTOM_IMAGES,
            IMAGE_FAMILY_UNIQUE,
            STRATEGY_EXCLUSIVE,
            STRATEGY_ID,
            STRATEGY_SAME_FLEET,
            STATUS_NOT_SENT,
            SKIP_TARGET_COMPLETE);

    static final IdFormat STRATEGY =
            IdFormat.of("an update strategy", "Microsoft.ContainerService/fleets/{fleet}/updateStrategies/{name}");
    private static final Pattern FULL_VERSION = Pattern.compile("\\d{1,9}\\.\\d{1,9}\\.\\d{1,9}");

    private RunRules() {}

    public static void run(View run) {
        FleetRules.fleetName(run);
        run.field("updateRunName").name(NAME_FORMAT, FleetRules.LABEL);
        update(run.field("managedClusterUpdate"));
        if (run.field("strategy").isPresent()) {
            StrategyRules.stages(run.field("strategy.stages"));
        }
        if (run.field("updateStrategyId").isSet()) {
            strategyId(run.field("updateStrategyId"), run);
        }
        View status = run.unknown().key(Schema.WRAPPER).key("status");
        if (status.isPresent()) {
            status.report(STATUS_NOT_SENT, "The service refuses a run that states its own status. Remove it.");
        }
    }

    public static void skipTarget(View target) {
        if (!target.field("name").isSet()) {
            target.field("name")
                    .report(SKIP_TARGET_COMPLETE, "The name is empty. Name the member, group or stage to skip.");
        }
    }

    private static void update(View update) {
        View type = update.field("upgrade.type");
        View version = update.field("upgrade.kubernetesVersion");
        if (!version.isSet()) {
            if (type.is("Full") || type.is("ControlPlaneOnly")) {
                version.report(
                        VERSION_REQUIRED, "A " + type.text() + " upgrade needs a version. Set one, such as 1.30.3.");
            }
        } else if (type.is("NodeImageOnly")) {
            version.report(
                    VERSION_FORBIDDEN,
                    "A NodeImageOnly upgrade takes no version. Remove " + quote(version.text()) + ".");
        } else if (!FULL_VERSION.matcher(version.text()).matches()) {
            version.report(
                    VERSION_FORMAT, quote(version.text()) + " may be refused. Use three numbers, such as 1.30.3.");
        }
        View images = update.field("nodeImageSelection");
        if (type.is("ControlPlaneOnly") && images.isPresent()) {
            images.report(NODE_IMAGE_UNUSED, "A ControlPlaneOnly upgrade leaves nodes alone. Remove this.");
        }
        if (images.knows("customNodeImageVersions")) {
            customImages(
                    images.field("customNodeImageVersions"),
                    images.field("type").is("Custom"));
        }
    }

    private static void customImages(View versions, boolean isCustom) {
        if (isCustom && !versions.isSet()) {
            versions.report(CUSTOM_IMAGES, "A Custom selection needs its images. List at least one.");
        } else if (!isCustom && versions.isSet()) {
            versions.report(CUSTOM_IMAGES, "Only a Custom selection takes images. Change the type, or remove these.");
        }
        Set<String> families = new HashSet<>();
        for (View image : versions.items()) {
            View version = image.field("version");
            String family =
                    version.text().substring(0, Math.max(0, version.text().lastIndexOf('-')));
            if (!family.isEmpty() && !families.add(family.toLowerCase(Locale.ROOT))) {
                version.report(IMAGE_FAMILY_UNIQUE, "The family " + quote(family) + " has an image already. Keep one.");
            }
        }
    }

    static void strategyId(View at, View run) {
        if (run.ifKnown("strategy").isPresent()) {
            at.report(STRATEGY_EXCLUSIVE, "strategy and updateStrategyId exclude each other. Keep one.");
        }
        String id = at.text();
        String group = run.field("resourceGroupName").text();
        String fleet = run.field("fleetName").text();
        if (at.id(STRATEGY_ID, STRATEGY)
                && (at.report().isInOtherSubscription(id) || !IdFormat.isUnder(id, group, fleet))) {
            at.report(STRATEGY_SAME_FLEET, quote(id) + " belongs to another fleet. Use a strategy of this one.");
        }
    }
}
