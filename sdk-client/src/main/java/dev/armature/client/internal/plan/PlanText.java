package dev.armature.client.internal.plan;

import dev.armature.client.PlanRefusedException;
import dev.armature.core.ArmRequest;
import dev.armature.core.ResourceId;
import dev.armature.core.ValidationException;
import dev.armature.core.internal.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts the plan for one resource into words. */
public final class PlanText {
    private static final int MOST_NAMED = 5;

    private PlanText() {}

    public static String of(ResourcePlan<?> plan) {
        List<String> lines = new ArrayList<>();
        lines.add(title(plan));
        findId(plan).ifPresent(id -> lines.add("  in " + whereabouts(id)));
        lines.addAll(changes(plan));
        plan.uncomparedSecrets()
                .forEach(path -> lines.add("  ? " + Wording.escaped(path) + ": a secret, not compared"));
        plan.warnings().forEach(warning -> lines.add("Warning: " + warning));
        lines.addAll(work(plan));
        return String.join("\n", lines);
    }

    static String title(ResourcePlan<?> plan) {
        return plan.action() + " " + plan.intent().subject();
    }

    /** Empty for a fragment of a resource, and for arguments whose name is missing or malformed. */
    public static Optional<ResourceId> findId(ResourcePlan<?> plan) {
        try {
            return Optional.of(plan.intent().target());
        } catch (IllegalStateException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** The subscription, the resource group and the parent. */
    static String whereabouts(ResourceId id) {
        String place = "subscription " + id.subscriptionId() + ", resource group "
                + id.resourceGroupName().orElse("");
        ResourceId parent = id.parent().orElseThrow();
        boolean isInGroup = parent.parent().flatMap(ResourceId::parent).isEmpty();
        return Wording.escaped(isInGroup ? place : place + ", " + inParent(parent));
    }

    static List<String> changes(ResourcePlan<?> plan) {
        Stream<String> own = plan.shownChanges().stream().flatMap(change -> change.lines().stream());
        Stream<String> children = plan.alsoDeleted().stream().map(child -> "- " + inParent(child) + " goes with it");
        return Stream.concat(own, children).map(line -> "  " + line).toList();
    }

    /** A resource as its parent knows it, such as {@code members/east}. */
    static String inParent(ResourceId id) {
        return Wording.escaped(id.armType().substring(id.armType().lastIndexOf('/') + 1) + "/" + id.name());
    }

    /** The steps and the requests, or why there can be none. */
    static List<String> work(ResourcePlan<?> plan) {
        Optional<String> obstacle = whyNotSendable(plan);
        if (obstacle.isPresent()) {
            return ("Cannot be sent. " + obstacle.get())
                    .lines()
                    .map(Wording::escaped)
                    .toList();
        }
        List<String> lines = new ArrayList<>();
        List<PlanStep> steps = plan.steps();
        // Of one step or two, the requests say all.
        for (int i = 0; steps.size() > 2 && i < steps.size(); i++) {
            lines.add("Step " + (i + 1) + ": " + steps.get(i).description());
        }
        List<String> methods = plan.requests().stream().map(ArmRequest::method).toList();
        lines.add("Sends " + (methods.isEmpty() ? "nothing" : String.join(", then ", methods)));
        if (!plan.missingSecrets().isEmpty()) {
            lines.add(Wording.escaped("Needs secrets that were not given: " + some(plan.missingSecrets())));
        }
        return lines;
    }

    static Optional<String> whyNotSendable(ResourcePlan<?> plan) {
        try {
            plan.steps();
            return Optional.empty();
        } catch (ValidationException | PlanRefusedException | IllegalStateException | IllegalArgumentException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** The first few paths or names, for a message that must stay short. */
    public static String some(List<String> items) {
        return Wording.some(items, MOST_NAMED);
    }
}
