package dev.armature.containerservice.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.containerservice.common.internal.Concurrency;
import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

/** Stages and groups, in a strategy of its own or in a run. */
public final class StrategyRules {
    private static final Rule NAME_FORMAT = error("strategy-name-format").always();
    private static final Rule STAGES_NOT_EMPTY = error("strategy-stages-not-empty");
    private static final Rule STAGE_NAME_FORMAT = error("stage-name-format");
    private static final Rule STAGE_NAME_UNIQUE = error("stage-name-unique");
    private static final Rule WAIT_NON_NEGATIVE = warning("stage-wait-non-negative");
    private static final Rule GROUPS_NOT_EMPTY = error("stage-groups-not-empty");
    private static final Rule GROUP_COUNT = error("stage-group-count");
    private static final Rule GROUP_NAME_FORMAT = error("group-name-format");
    private static final Rule GROUP_NAME_UNIQUE = error("group-name-unique");

    private static final Rule CONCURRENCY_FORMAT = error("concurrency-format");
    private static final Rule CONCURRENCY_LIMIT = error("concurrency-limit");
    private static final Rule GATE_NAME_LENGTH = error("gate-name-length");

    static final List<Rule> RULES = List.of(
            NAME_FORMAT,
            STAGES_NOT_EMPTY,
            STAGE_NAME_FORMAT,
            STAGE_NAME_UNIQUE,
            WAIT_NON_NEGATIVE,
            GROUPS_NOT_EMPTY,
            GROUP_COUNT,
            GROUP_NAME_FORMAT,
            GROUP_NAME_UNIQUE,
            CONCURRENCY_FORMAT,
            CONCURRENCY_LIMIT,
            GATE_NAME_LENGTH);

    private static final String FIRST_VERSION_WITH_SELECTORS = "2026-06-02-preview";

    private StrategyRules() {}

    public static void strategy(View strategy) {
        FleetRules.fleetName(strategy);
        strategy.field("updateStrategyName").name(NAME_FORMAT, FleetRules.LABEL);
        stages(strategy.field("strategy.stages"));
    }

    static void stages(View stages) {
        if (!stages.isSet()) {
            stages.report(STAGES_NOT_EMPTY, "The strategy has no stages. Add at least one.");
        }
        Distinct stageNames = new Distinct(STAGE_NAME_UNIQUE);
        Distinct groupNames = new Distinct(GROUP_NAME_UNIQUE);
        for (View stage : stages.items()) {
            stage.field("name").name(STAGE_NAME_FORMAT, FleetRules.LABEL);
            stageNames.add(stage.field("name"));
            stage.field("afterStageWaitInSeconds").atLeast(WAIT_NON_NEGATIVE, 0);
            concurrency(stage, Concurrency.MOST_IN_STAGE, "any stage");
            gates(stage);
            groups(stage, groupNames);
        }
    }

    private static void groups(View stage, Distinct names) {
        View groups = stage.field("groups");
        if (!groups.isSet()) {
            requireSelector(stage, groups);
        }
        groups.atMost(GROUP_COUNT, groups.items().size(), 50, "groups in the stage");
        int limit = Concurrency.count(stage.ifKnown("maxConcurrency").text()).orElse(Concurrency.MOST_IN_STAGE);
        for (View group : groups.items()) {
            group.field("name").name(GROUP_NAME_FORMAT, FleetRules.LABEL);
            names.add(group.field("name"));
            concurrency(group, limit, "its stage");
            gates(group);
        }
    }

    private static void requireSelector(View stage, View groups) {
        if (!stage.unknown().key("memberSelector").isPresent()) {
            groups.report(GROUPS_NOT_EMPTY, "The stage has no groups. Add at least one.");
        } else if (stage.report()
                        .apiVersion()
                        .orElse(FIRST_VERSION_WITH_SELECTORS)
                        .compareTo(FIRST_VERSION_WITH_SELECTORS)
                < 0) {
            groups.report(
                    GROUPS_NOT_EMPTY,
                    "The stage has no groups, and this API version has no memberSelector. Add a group, or send "
                            + FIRST_VERSION_WITH_SELECTORS + ".");
        }
    }

    private static void concurrency(View part, int limit, String whose) {
        View at = part.ifKnown("maxConcurrency");
        if (at.isPresent() && !Concurrency.isWellFormed(at.text())) {
            at.report(
                    CONCURRENCY_FORMAT,
                    quote(at.text())
                            + " is neither a count nor a share. Use a form such as \"3\", or \"1%\" to \"100%\".");
        } else if (Concurrency.count(at.text()).orElse(0) > limit) {
            at.report(
                    CONCURRENCY_LIMIT,
                    quote(at.text()) + " is more than " + whose + " allows. Use at most " + limit + ".");
        }
    }

    private static void gates(View part) {
        for (View gates : List.of(part.ifKnown("beforeGates"), part.ifKnown("afterGates"))) {
            for (View gate : gates.items()) {
                View name = gate.field("displayName");
                if (name.isPresent() && (name.length() < 1 || name.length() > 100)) {
                    name.report(GATE_NAME_LENGTH, "The name has " + name.length() + " characters. Use 1 to 100.");
                }
            }
        }
    }
}
