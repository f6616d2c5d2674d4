package dev.armature.client.internal.plan;

import dev.armature.client.Plan.Action;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the plans of a set into words: only what changes, under its whereabouts, and each warning once. */
public record SetText(List<ResourcePlan<?>> plans, List<ResourceId> unmanaged) {
    private static final int MOST_UNMANAGED = 20;

    public String text() {
        return text(remarks());
    }

    public String withoutRefusals() {
        return text(notes());
    }

    private String text(List<String> remarks) {
        List<String> lines = new ArrayList<>(changes(plans));
        lines.addAll(remarks);
        lines.add(totals());
        return String.join("\n", lines);
    }

    /** The lines of these plans, with an empty one after each place. */
    static List<String> changes(List<ResourcePlan<?>> plans) {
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
        return lines;
    }

    /** The notes, and then the refusals. */
    List<String> remarks() {
        List<String> lines = notes();
        refusals().forEach(reason -> lines.add("Cannot be applied: " + reason));
        return lines;
    }

    /** What is left alone, what was not compared, and the warnings. */
    private List<String> notes() {
        List<String> lines = new ArrayList<>();
        Map<String, List<String>> leftAlone = unmanaged.stream()
                .collect(Collectors.groupingBy(
                        PlanText::whereabouts,
                        LinkedHashMap::new,
                        Collectors.mapping(PlanText::inParent, Collectors.toList())));
        leftAlone.forEach((place, names) ->
                lines.add("Not named, and left alone, in " + place + ": " + Wording.some(names, MOST_UNMANAGED)));
        secrets().ifPresent(lines::add);
        warnings().forEach(warning -> lines.add("Warning: " + warning));
        return lines;
    }

    /** Each warning once, after the resources that have it. */
    public List<String> warnings() {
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

    private List<String> refusals() {
        return plans.stream().flatMap(plan -> Refusals.of(plan).stream()).toList();
    }

    /** The refusals, and why a plan's requests cannot be made, which the text says under that plan. */
    public List<String> obstacles() {
        Stream<String> unsendable = plans.stream()
                .flatMap(plan ->
                        PlanText.whyNotSendable(plan)
                                .map(why -> plan.intent().subject() + " cannot be sent. " + why)
                                .stream());
        return Stream.concat(refusals().stream(), unsendable).toList();
    }

    private Optional<String> secrets() {
        List<String> places = plans.stream()
                .flatMap(plan -> plan.uncomparedSecrets().stream()
                        .map(path ->
                                Wording.escaped(path) + " of " + plan.intent().subject()))
                .toList();
        if (places.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("Secrets were not compared: " + PlanText.some(places) + ". To send a new one, use "
                + Remedy.RESENDING + ".");
    }

    String totals() {
        long unchanged = count(Action.NONE);
        if (unchanged == plans.size()) {
            return "Nothing to do. " + unchanged + " unchanged.";
        }
        if (count(Action.DELETE) == plans.size()) {
            long children =
                    plans.stream().mapToLong(plan -> plan.alsoDeleted().size()).sum();
            return plans.size() + children + " to delete.";
        }
        return count(Action.CREATE) + " to create, " + count(Action.UPDATE) + " to update, " + count(Action.REPLACE)
                + " to replace, " + (count(Action.DELETE) == 0 ? "" : count(Action.DELETE) + " to delete, ") + unchanged
                + " unchanged.";
    }

    private long count(Action action) {
        return plans.stream().filter(plan -> plan.action() == action).count();
    }
}
