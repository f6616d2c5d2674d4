package dev.armature.containerservice.common;

import static dev.armature.core.internal.Wording.oneLine;

import dev.armature.containerservice.common.GateProgress.Timing;
import dev.armature.containerservice.common.internal.Concurrency;
import dev.armature.containerservice.common.internal.progress.Words;
import dev.armature.containerservice.common.internal.rules.FleetWideRules;
import dev.armature.containerservice.common.internal.rules.MemberRules;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.rules.View;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A run copies its strategy and lists its members when it is made. This says how they have changed since. */
final class Snapshot {
    private Snapshot() {}

    static List<String> againstStrategy(View run, View strategy) {
        List<String> copied = settingsOf(run);
        List<String> saved = settingsOf(strategy);
        List<String> differences = new ArrayList<>();
        without(saved, copied).forEach(setting -> differences.add("Only the strategy has: " + oneLine(setting)));
        without(copied, saved).forEach(setting -> differences.add("Only the run has: " + oneLine(setting)));
        return differences;
    }

    static List<String> againstMembers(View run, RunProgress progress, Collection<? extends Resource> members) {
        Map<String, MemberProgress> listed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        progress.members().forEach(member -> listed.put(member.name(), member));
        List<View> stages = run.field("strategy.stages").items();
        Set<String> groups = stages.stream()
                .flatMap(stage -> stage.field("groups").items().stream())
                .map(group -> group.field("name").text())
                .collect(Collectors.toSet());
        boolean goesByGroup = !stages.isEmpty() && stages.stream().noneMatch(FleetWideRules::selectsByLabel);

        List<String> differences = new ArrayList<>();
        for (Resource member : members) {
            View now = View.of(member);
            MemberProgress then = listed.remove(member.name());
            String group = now.field("group").text();
            String placed = member.name() + (group.isEmpty() ? " is now in no group" : " is now in group " + group);
            if (then == null) {
                if (!MemberRules.isArc(now) && (stages.isEmpty() || (goesByGroup && groups.contains(group)))) {
                    differences.add((goesByGroup ? placed : member.name() + " has joined") + ", and the run lacks it");
                }
            } else if (goesByGroup && !group.equalsIgnoreCase(then.group())) {
                differences.add(placed + ", and the run has it in " + then.group());
            } else if (!then.clusterResourceId()
                    .map(now.field("clusterResourceId")::is)
                    .orElse(true)) {
                differences.add(member.name() + " is now another cluster than the run has");
            }
        }
        listed.keySet().forEach(name -> differences.add(name + " has left the fleet, and the run has it"));
        return differences.stream().map(Wording::oneLine).toList();
    }

    /** All that a strategy says, a phrase for each. What is the service's default gets none. */
    private static List<String> settingsOf(View holder) {
        List<View> stages = holder.field("strategy.stages").items();
        List<String> settings = new ArrayList<>();
        settings.add(stages.stream()
                .map(stage -> stage.field("name").text())
                .collect(Collectors.joining(", ", "the order ", "")));
        for (View stage : stages) {
            String name = stage.field("name").text();
            addShared(settings, stage, "stage " + name, Concurrency.MOST_IN_STAGE);
            for (View group : stage.field("groups").items()) {
                String place = "group " + group.field("name").text();
                settings.add(place + " in stage " + name);
                addShared(settings, group, place, Concurrency.USUAL_IN_GROUP);
            }
            int wait = stage.field("afterStageWaitInSeconds").numberOr(0);
            if (wait > 0) {
                settings.add("wait of " + wait + " seconds after stage " + name);
            }
        }
        return settings;
    }

    /** What a stage and a group have alike. */
    private static void addShared(List<String> settings, View part, String place, int usualConcurrency) {
        for (Timing side : Timing.values()) {
            for (View gate : side.gatesOf(part)) {
                String title = Words.gate(gate.field("displayName").text(), side, place);
                settings.add(title);
                addUnknown(settings, gate, title);
            }
        }
        View concurrency = part.ifKnown("maxConcurrency");
        if (concurrency.isSet() && !concurrency.is(String.valueOf(usualConcurrency))) {
            settings.add("maxConcurrency " + concurrency.text() + " for " + place);
        }
        addUnknown(settings, part, place);
    }

    private static void addUnknown(List<String> settings, View part, String place) {
        if (part.value() instanceof Model model) {
            model.additionalProperties().forEach((key, value) -> settings.add(key + " " + value + " for " + place));
        }
    }

    /** Each of the others takes away one like it, since two gates may have one name. */
    private static List<String> without(List<String> all, List<String> others) {
        List<String> rest = new ArrayList<>(all);
        others.forEach(rest::remove);
        return rest;
    }
}
