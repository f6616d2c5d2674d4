package dev.armature.containerservice.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.OpenEnum;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

/** An auto-upgrade profile. */
public final class ProfileRules {
    private static final Rule NAME_FORMAT = error("profile-name-format").always();

    private static final Rule TARGET_VERSION = error("profile-target-version");
    private static final Rule TARGET_FORMAT = warning("profile-target-version-format");
    private static final Rule LONG_TERM_SUPPORT = error("profile-long-term-support");

    static final List<Rule> RULES = List.of(NAME_FORMAT, TARGET_VERSION, TARGET_FORMAT, LONG_TERM_SUPPORT);

    private static final String TARGET_CHANNEL = "TargetKubernetesVersion";

    private ProfileRules() {}

    public static void profile(View profile) {
        FleetRules.fleetName(profile);
        profile.field("autoUpgradeProfileName").name(NAME_FORMAT, FleetRules.LABEL);
        if (profile.field("updateStrategyId").isSet()) {
            RunRules.strategyId(profile.field("updateStrategyId"), profile);
        }
        if (profile.field("channel")
                .as(OpenEnum.class)
                .filter(OpenEnum::isKnown)
                .isPresent()) {
            channel(profile);
        }
    }

    private static void channel(View profile) {
        boolean followsTarget = profile.field("channel").is(TARGET_CHANNEL);
        View version = profile.field("targetKubernetesVersion");
        if (followsTarget && !version.isSet()) {
            version.report(TARGET_VERSION, "This channel needs the minor version to follow. Set one, such as 1.30.");
        } else if (!followsTarget && version.isSet()) {
            version.report(TARGET_VERSION, "Only the channel " + TARGET_CHANNEL + " takes a version. Remove it.");
        } else if (version.isSet() && !version.text().matches("\\d+\\.\\d+")) {
            version.report(TARGET_FORMAT, quote(version.text()) + " may be refused. Use two numbers, such as 1.30.");
        }
        if (!followsTarget && profile.field("longTermSupport").isTrue()) {
            profile.field("longTermSupport")
                    .report(
                            LONG_TERM_SUPPORT,
                            "Only the channel " + TARGET_CHANNEL + " has long-term support. Remove this.");
        }
    }
}
