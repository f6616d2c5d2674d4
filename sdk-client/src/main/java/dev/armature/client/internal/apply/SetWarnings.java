package dev.armature.client.internal.apply;

import static java.util.Objects.requireNonNull;

import dev.armature.client.internal.apply.LiveView.Shelf;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.client.internal.plan.SetPlanning;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.planning.SetCheck;
import dev.armature.core.internal.planning.SetRules.Finding;
import dev.armature.core.internal.planning.SetRules.Item;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the rules across resources on the plans of a set, with what is live for what the set lacks. */
final class SetWarnings {
    private final LiveView live;
    private final List<Item> items = new ArrayList<>();
    private final IdentityHashMap<Item, ResourcePlan<?>> plans = new IdentityHashMap<>();
    private final Set<ResourceId> named = new HashSet<>();
    private final Set<ResourceId> deletedParents;

    private SetWarnings(List<ResourcePlan<?>> all, LiveView live) {
        this.live = live;
        deletedParents = SetPlanning.startingAnew(all);
        for (ResourcePlan<?> plan : all) {
            Item item = Item.of(plan.intent().desired(), plan.intent().target());
            items.add(item);
            plans.put(item, plan);
            named.add(plan.intent().target());
        }
    }

    /** The same plans, in their order. */
    static List<ResourcePlan<?>> addTo(List<ResourcePlan<?>> all, LiveView live) {
        return new SetWarnings(all, live).warned();
    }

    private List<ResourcePlan<?>> warned() {
        live.fetch(List.of(), shelvesFor(items));
        IdentityHashMap<Item, List<Finding>> findings = new IdentityHashMap<>();
        for (Finding found : SetCheck.byFamily(items, this::liveBeside)) {
            findings.computeIfAbsent(found.item(), first -> new ArrayList<>()).add(found);
        }
        return items.stream()
                .<ResourcePlan<?>>map(item -> with(planOf(item), findings.getOrDefault(item, List.of())))
                .toList();
    }

    private static <R extends Resource> ResourcePlan<R> with(ResourcePlan<R> plan, List<Finding> findings) {
        List<String> warnings = findings.stream()
                .filter(found -> !plan.intent().validation().skips(found.rule().id()))
                .map(found -> found.message() + " [" + found.rule().id() + "]")
                .toList();
        return warnings.isEmpty() ? plan : plan.with(plan.surroundings().withSetWarnings(warnings));
    }

    /** Empty if a list is refused. */
    private Optional<List<Item>> liveBeside(List<Item> family) {
        List<Item> others = new ArrayList<>();
        Set<ResourceId> seen = new HashSet<>();
        for (Shelf shelf : shelvesFor(family)) {
            Optional<Collection<Resource>> listed = live.list(shelf);
            if (listed.isEmpty()) {
                return Optional.empty();
            }
            listed.get().stream()
                    .filter(resource -> !named.contains(resource.id()) && seen.add(resource.id()))
                    .forEach(resource -> others.add(Item.of(resource, resource.id())));
        }
        return Optional.of(others);
    }

    /** What a parent holds goes with it, so one that starts anew is not read. */
    private Set<Shelf> shelvesFor(List<Item> some) {
        Set<Shelf> shelves = new LinkedHashSet<>();
        for (Item item : some) {
            ResourceId parent = planOf(item).intent().target().parent().orElseThrow();
            SetCheck.markOf(item).filter(mark -> !deletedParents.contains(parent)).stream()
                    .flatMap(mark -> Stream.of(mark.reads()))
                    .forEach(type -> shelves.add(new Shelf(type.asSubclass(Resource.class), parent, Optional.empty())));
        }
        return shelves;
    }

    private ResourcePlan<?> planOf(Item item) {
        return requireNonNull(plans.get(item));
    }
}
