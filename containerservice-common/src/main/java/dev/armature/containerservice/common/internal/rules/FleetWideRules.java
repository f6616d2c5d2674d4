package dev.armature.containerservice.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.Suggestions;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.planning.Name;
import dev.armature.core.internal.planning.SetRules;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A fleet's members against its stages, and its runs and profiles against its strategies. */
public final class FleetWideRules implements SetRules {
    private static final Rule IN_NO_STAGE = warning("member-in-no-stage");
    private static final Rule STRATEGY_MISSING = warning("strategy-missing");

    static final List<Rule> RULES = List.of(IN_NO_STAGE, STRATEGY_MISSING);

    private static final String MEMBER = "FleetMember";
    private static final String STRATEGY = "FleetUpdateStrategy";
    private static final String STRATEGY_ID = "updateStrategyId";
    private static final int MOST_NAMED = 10;

    /** For the marks that name this class. */
    public FleetWideRules() {}

    @Override
    public List<Finding> check(List<Item> given, Optional<List<Item>> live) {
        List<Item> others = live.orElse(List.of());
        List<Item> all = Stream.concat(given.stream(), others.stream()).toList();
        List<Finding> findings = new ArrayList<>();
        stagedGroups(all).ifPresent(groups -> {
            findings.addAll(givenMembers(given, groups));
            findings.addAll(liveMembers(given, others, groups));
        });

        // A run alone may well name a strategy that Azure has.
        if (live.isPresent() || given.stream().anyMatch(item -> item.isA("Fleet") || item.isA(STRATEGY))) {
            List<Name> strategies = all.stream()
                    .filter(item -> item.isA(STRATEGY))
                    .map(Item::name)
                    .toList();
            if (strategies.stream().allMatch(Name::isKnown)) {
                given.forEach(item ->
                        missingStrategy(item, strategies, live.isPresent()).ifPresent(findings::add));
            }
        }
        return findings;
    }

    /** The groups of all strategies together; empty if there is none, or if it cannot be told whom one selects. */
    private static Optional<Set<String>> stagedGroups(List<Item> all) {
        Set<String> groups = new HashSet<>();
        for (Item item : all) {
            if (!item.knows("strategy") && (item.isA(STRATEGY) || item.isA("UpdateRun"))) {
                return Optional.empty();
            }
            for (View stage : stagesOf(item)) {
                if (selectsByLabel(stage)) {
                    return Optional.empty();
                }
                stage.field("groups")
                        .items()
                        .forEach(group -> groups.add(group.field("name").text()));
            }
        }
        return groups.isEmpty() ? Optional.empty() : Optional.of(groups);
    }

    private static List<View> stagesOf(Item item) {
        return View.of(item.model()).ifKnown("strategy").field("stages").items();
    }

    /** Whether only the service can tell whom the stage has. */
    public static boolean selectsByLabel(View stage) {
        return hasSelector(stage) || stage.field("groups").items().stream().anyMatch(FleetWideRules::hasSelector);
    }

    private static boolean hasSelector(View part) {
        return part.unknown().key("memberSelector").isPresent();
    }

    private static List<Finding> givenMembers(List<Item> given, Set<String> groups) {
        return given.stream()
                .filter(item -> isLeftOut(item, groups))
                .map(member -> new Finding(member, IN_NO_STAGE, "group", whyLeftOut(groupOf(member), groups)))
                .toList();
    }

    private static String whyLeftOut(String group, Set<String> groups) {
        if (group.isEmpty()) {
            return "It has no group, so no run with a strategy upgrades it. Give it the group of a stage.";
        }
        return "The group " + quote(group) + " is in no stage, so no run with a strategy upgrades it. "
                + Suggestions.advice(group, groups, "Add the group to a stage.");
    }

    /** A member that is only live has no arguments to blame, so the stages that leave it out get the warning. */
    private static List<Finding> liveMembers(List<Item> given, List<Item> live, Set<String> groups) {
        List<String> names = live.stream()
                .filter(item -> isLeftOut(item, groups))
                .map(item -> item.name().text())
                .toList();
        String message = "The fleet has members in no stage, which no run with a strategy upgrades: "
                + Wording.some(names, MOST_NAMED) + ".";
        return given.stream()
                .filter(item -> !names.isEmpty() && !stagesOf(item).isEmpty())
                .map(item -> new Finding(item, IN_NO_STAGE, "strategy", message))
                .toList();
    }

    private static boolean isLeftOut(Item item, Set<String> groups) {
        return item.isA(MEMBER)
                && item.knows("group")
                && !groups.contains(groupOf(item))
                && !MemberRules.isArc(View.of(item.model()));
    }

    private static String groupOf(Item member) {
        return View.of(member.model()).field("group").text();
    }

    private static Optional<Finding> missingStrategy(Item item, List<Name> strategies, boolean sawAzure) {
        String id = View.of(item.model()).ifKnown(STRATEGY_ID).text();
        if (!item.knows(STRATEGY_ID) || !RunRules.STRATEGY.matches(id)) {
            return Optional.empty();
        }
        String[] segments = id.split("/", -1);
        String name = segments[10];
        // Another fleet's strategy has a rule of its own.
        if (!Name.of(segments[8]).equals(item.address().get(2)) || strategies.contains(Name.of(name))) {
            return Optional.empty();
        }
        String fault = sawAzure
                ? " is neither in the set nor in the fleet. "
                : " is not in the set, so the fleet must have it already. ";
        String advice =
                Suggestions.advice(name, strategies.stream().map(Name::text).toList(), "Add it, or name another.");
        return Optional.of(
                new Finding(item, STRATEGY_MISSING, STRATEGY_ID, "The strategy " + quote(name) + fault + advice));
    }
}
