package dev.armature.client.internal.plan;

import dev.armature.client.Plan.Action;
import dev.armature.client.Remedy;
import dev.armature.core.internal.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts the plans of a set into words: only what changes, under its whereabouts, and each warning once. */
public final class SetText {
    private SetText() {}

    public static String of(List<ResourcePlan<?>> plans) {
        Map<String, List<ResourcePlan<?>>> byPlace = new LinkedHashMap<>();
        for (ResourcePlan<?> plan : plans) {
            if (plan.action() != Action.NONE) {
                byPlace.computeIfAbsent(PlanText.whereabouts(plan.intent().target()), place -> new ArrayList<>())
                        .add(plan);
            }
        }
        List<String> lines = new ArrayList<>();
        byPlace.forEach((place, here) -> {
            lines.add("In " + place + ":");
            for (ResourcePlan<?> plan : here) {
                lines.add(PlanText.title(plan));
                lines.addAll(PlanText.changes(plan));
                lines.addAll(PlanText.work(plan));
            }
            lines.add("");
        });
        warnings(plans).forEach(warning -> lines.add("Warning: " + warning));
        plans.forEach(plan -> Refusals.of(plan).forEach(reason -> lines.add("Cannot be applied: " + reason)));
        secrets(plans).ifPresent(lines::add);
        lines.add(totals(plans));
        return String.join("\n", lines);
    }

    /** Each warning once, after the resources that have it. */
    public static List<String> warnings(List<ResourcePlan<?>> plans) {
        Map<String, List<String>> subjects = new LinkedHashMap<>();
        for (ResourcePlan<?> plan : plans) {
            for (String warning : plan.warnings()) {
                subjects.computeIfAbsent(warning, first -> new ArrayList<>())
                        .add(plan.intent().subject());
            }
        }
        return subjects.entrySet().stream()
                .map(warning -> PlanText.some(warning.getValue()) + ": " + warning.getKey())
                .toList();
    }

    private static Optional<String> secrets(List<ResourcePlan<?>> plans) {
        List<String> places = plans.stream()
                .flatMap(plan -> plan.uncomparedSecrets().stream()
                        .map(path ->
                                Wording.escaped(path) + " of " + plan.intent().subject()))
                .toList();
        if (places.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("Secrets were not compared, because Azure does not return them: " + PlanText.some(places)
                + ". To send a new one, use " + plans.get(0).intent().choices().nameOf(Remedy.RESENDING) + ".");
    }

    private static String totals(List<ResourcePlan<?>> plans) {
        long unchanged = count(plans, Action.NONE);
        if (unchanged == plans.size()) {
            return "Nothing to do. " + unchanged + " unchanged.";
        }
        return count(plans, Action.CREATE) + " to create, " + count(plans, Action.UPDATE) + " to update, "
                + count(plans, Action.REPLACE) + " to replace, " + unchanged + " unchanged.";
    }

    private static long count(List<ResourcePlan<?>> plans, Action action) {
        return plans.stream().filter(plan -> plan.action() == action).count();
    }
}
