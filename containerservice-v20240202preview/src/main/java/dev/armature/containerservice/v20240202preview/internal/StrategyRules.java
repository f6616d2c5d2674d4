package dev.armature.containerservice.v20240202preview.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.containerservice.v20240202preview.FleetUpdateStrategyArgs;
import dev.armature.containerservice.v20240202preview.inputs.UpdateGroupArgs;
import dev.armature.containerservice.v20240202preview.inputs.UpdateStageArgs;
import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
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

    private StrategyRules() {}

    public static void check(Site at, FleetUpdateStrategyArgs args) {
        FleetRules.fleetName(at, args.fleetName());
        at.field("updateStrategyName")
                .name(NAME_FORMAT, args.updateStrategyName().orElse(""), FleetRules.LABEL);
        stages(at.field("strategy.stages"), args.strategy().stages());
    }

    static void stages(Site list, List<UpdateStageArgs> stages) {
        if (stages.isEmpty()) {
            list.report(STAGES_NOT_EMPTY, "The strategy has no stages. Add at least one.");
        }
        Distinct stageNames = new Distinct(STAGE_NAME_UNIQUE);
        Distinct groupNames = new Distinct(GROUP_NAME_UNIQUE);
        for (int i = 0; i < stages.size(); i++) {
            Site at = list.item(i);
            UpdateStageArgs stage = stages.get(i);
            at.field("name").name(STAGE_NAME_FORMAT, stage.name(), FleetRules.LABEL);
            stageNames.add(at.field("name"), stage.name());
            at.field("afterStageWaitInSeconds")
                    .atLeast(WAIT_NON_NEGATIVE, stage.afterStageWaitInSeconds().orElse(0), 0);
            groups(at.field("groups"), stage.groups(), groupNames);
        }
    }

    private static void groups(Site list, List<UpdateGroupArgs> groups, Distinct names) {
        if (groups.isEmpty()) {
            list.report(GROUPS_NOT_EMPTY, "The stage has no groups. Add at least one.");
        }
        list.atMost(GROUP_COUNT, groups.size(), 50, "groups in the stage");
        for (int i = 0; i < groups.size(); i++) {
            Site name = list.item(i).field("name");
            name.name(GROUP_NAME_FORMAT, groups.get(i).name(), FleetRules.LABEL);
            names.add(name, groups.get(i).name());
        }
    }
}
