package dev.armature.client.internal.plan;

import dev.armature.client.Plan.Action;
import dev.armature.client.internal.compare.Intent;
import dev.armature.client.internal.plan.Surroundings.Rival;
import dev.armature.client.internal.plan.Surroundings.Supply;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.planning.Capacity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plans a set as a whole: tells each plan what the others mean for it. The plans keep their order. */
public final class SetPlanning {
    private final List<ResourcePlan<?>> plans;

    private SetPlanning(List<ResourcePlan<?>> plans) {
        this.plans = new ArrayList<>(plans);
    }

    public static List<ResourcePlan<?>> of(List<ResourcePlan<?>> plans) {
        SetPlanning set = new SetPlanning(plans);
        Set<ResourceId> deletedParents = set.remakeChildren();
        set.findRivals(deletedParents);
        set.shareCapacity();
        return List.copyOf(set.plans);
    }

    /** Throws if two plans are for one resource. */
    public static void requireDistinct(List<? extends Intent<?>> intents) {
        Set<ResourceId> ids = new HashSet<>();
        for (Intent<?> intent : intents) {
            if (!ids.add(intent.target())) {
                throw new IllegalArgumentException(intent.subject() + " is defined twice");
            }
        }
    }

    /** The ids of the resources that start anew, and so lose all that is beneath them. */
    public static Set<ResourceId> startingAnew(List<ResourcePlan<?>> plans) {
        return plans.stream()
                .filter(ResourcePlan::startsAnew)
                .map(plan -> plan.intent().target())
                .collect(Collectors.toSet());
    }

    public static boolean isUnder(Set<ResourceId> parents, ResourceId id) {
        return id.parent().filter(parents::contains).isPresent();
    }

    private Set<ResourceId> remakeChildren() {
        Set<ResourceId> parents = startingAnew(plans);
        Set<ResourceId> inSet =
                plans.stream().map(plan -> plan.intent().target()).collect(Collectors.toSet());
        plans.replaceAll(plan -> amongRelatives(plan, parents, inSet));
        return parents;
    }

    private static <R extends Resource> ResourcePlan<R> amongRelatives(
            ResourcePlan<R> plan, Set<ResourceId> deletedParents, Set<ResourceId> inSet) {
        Intent<R> intent = plan.intent();
        if (intent.current() != null
                && !intent.isToDelete()
                && isUnder(deletedParents, intent.existing().id())) {
            return plan.with(plan.surroundings().remade());
        }
        if (plan.alsoDeleted().isEmpty()) {
            return plan;
        }
        return plan.with(plan.surroundings()
                .withChildren(plan.alsoDeleted().stream()
                        .filter(child -> !inSet.contains(child))
                        .toList()));
    }

    /** A rival holds a value that only one may: it is a live resource that the set leaves, or an earlier one of the set. */
    private void findRivals(Set<ResourceId> deletedParents) {
        Set<ResourceId> deleted = plans.stream()
                .filter(ResourcePlan::deletes)
                .map(plan -> plan.intent().existing().id())
                .collect(Collectors.toSet());
        Set<ResourceId> targets =
                plans.stream().map(plan -> plan.intent().target()).collect(Collectors.toSet());
        Map<String, ResourceId> claims = new HashMap<>();
        plans.replaceAll(plan -> {
            Optional<ResourceId> live = plan.surroundings()
                    .rival()
                    .map(Rival::id)
                    .filter(id -> !deleted.contains(id) && !isUnder(deletedParents, id));
            Optional<ResourceId> inSet = plan.intent()
                    .lifecycle()
                    .exclusiveValue(plan.merged())
                    .filter(value -> plan.action() != Action.DELETE)
                    .map(value -> claims.putIfAbsent(value, plan.intent().target()));
            return withRival(plan, live.or(() -> inSet).map(id -> new Rival(id, targets.contains(id))));
        });
    }

    private static <R extends Resource> ResourcePlan<R> withRival(ResourcePlan<R> plan, Optional<Rival> rival) {
        return rival.equals(plan.surroundings().rival())
                ? plan
                : plan.with(plan.surroundings().withRival(rival));
    }

    /** Gives each plan what is left of its account's capacity when its turn comes. */
    private void shareCapacity() {
        Map<Optional<ResourceId>, Capacity> left = new HashMap<>();
        List<Integer> inTurn = IntStream.range(0, plans.size())
                .filter(i -> plans.get(i)
                        .surroundings()
                        .supply()
                        .flatMap(Supply::capacity)
                        .isPresent())
                .boxed()
                .sorted(Comparator.comparing(i -> Turn.of(plans.get(i))))
                .toList();
        for (int i : inTurn) {
            plans.set(i, withItsShare(plans.get(i), left));
        }
    }

    private static <R extends Resource> ResourcePlan<R> withItsShare(
            ResourcePlan<R> plan, Map<Optional<ResourceId>, Capacity> left) {
        if (!plan.nodes().asksForNodes() && !plan.nodes().takesNodesAway()) {
            return plan;
        }
        ResourceId target = plan.intent().target();
        Capacity asRead = plan.surroundings().supply().flatMap(Supply::capacity).orElseThrow();
        Capacity share = left.getOrDefault(target.parent(), asRead);
        Capacity afterwards = plan.action() == Action.DELETE
                ? share.without(target)
                : share.without(target).with(plan.merged());

        left.put(
                target.parent(),
                plan.isRenamed() ? afterwards.without(plan.intent().existing().id()) : afterwards);
        return plan.with(plan.surroundings().withSupply(new Supply(Optional.of(share), "")));
    }
}
