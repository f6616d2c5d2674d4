package dev.armature.client.internal.apply;

import dev.armature.client.ArmClient;
import dev.armature.client.Plan.Action;
import dev.armature.client.internal.apply.LiveView.Item;
import dev.armature.client.internal.apply.LiveView.Shelf;
import dev.armature.client.internal.compare.Intent;
import dev.armature.client.internal.plan.NewerView;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.client.internal.plan.SetPlanning;
import dev.armature.client.internal.plan.Surroundings;
import dev.armature.client.internal.plan.Surroundings.Supply;
import dev.armature.core.ArmRequest;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.ServiceException;
import dev.armature.core.Validation;
import dev.armature.core.WritableResource;
import dev.armature.core.internal.http.Failures;
import dev.armature.core.internal.planning.Capacity;
import dev.armature.core.internal.planning.NodeControl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Makes plans from what is live, and reads what they need to know of their surroundings. It writes nothing. */
public final class Survey {
    private final ArmClient arm;
    private final LiveView live;
    private final Map<ResourceId, Supply> supplies = new ConcurrentHashMap<>();
    private final Map<Shelf, Map<String, ResourceId>> holders = new ConcurrentHashMap<>();

    Survey(ArmClient arm, LiveView live) {
        this.arm = arm;
        this.live = live;
    }

    /** Plans, and the resources of their types that were seen in their parents. */
    public record Result(List<ResourcePlan<?>> plans, List<ResourceId> neighbours) {}

    @SuppressWarnings("unchecked") // The one plan is for these arguments.
    public static <R extends Resource> ResourcePlan<R> planOne(
            ArmClient arm, String subscriptionId, ResourceArgs<R> desired, Validation validation) {
        LiveView live = new LiveView(arm);
        ResourcePlan<R> plan = fromLive(Intent.toCreate(subscriptionId, desired, validation), live);
        return (ResourcePlan<R>) new Survey(arm, live).surround(List.of(plan)).get(0);
    }

    /** The plans for these intents, which have no current resource yet, in their order. */
    public static Result plan(ArmClient arm, List<Intent<?>> intents) {
        SetPlanning.requireDistinct(intents);
        List<Item> items =
                intents.stream().map(intent -> Item.of(intent, intent.target())).toList();
        List<Shelf> shelves = childShelves(items);
        LiveView live = new LiveView(arm);
        live.fetch(items, shelves);
        List<ResourcePlan<?>> plans = intents.stream()
                .<ResourcePlan<?>>map(intent -> fromLive(intent, live))
                .toList();
        List<ResourceId> neighbours = shelves.stream()
                .flatMap(shelf -> live.list(shelf).orElse(List.of()).stream())
                .map(Resource::id)
                .distinct()
                .toList();
        return new Result(SetWarnings.addTo(new Survey(arm, live).surround(plans), live), neighbours);
    }

    /** For each type of child among the items, its list in each account or fleet that they name or are in. */
    private static List<Shelf> childShelves(List<Item> items) {
        Set<ResourceId> parents = new LinkedHashSet<>();
        Map<Class<? extends Resource>, String> parentTypes = new LinkedHashMap<>();
        for (Item item : items) {
            ResourceId parent = item.shelf().parent();
            boolean isChild = item.id().armType().startsWith(parent.armType());
            parents.add(isChild ? parent : item.id());
            if (isChild) {
                parentTypes.put(item.shelf().type(), parent.armType());
            }
        }
        List<Shelf> shelves = new ArrayList<>();
        parentTypes.forEach((type, parentType) -> parents.stream()
                .filter(parent -> parent.armType().equalsIgnoreCase(parentType))
                .forEach(parent -> shelves.add(new Shelf(type, parent, Optional.empty()))));
        return shelves;
    }

    public static Result planDeletion(ArmClient arm, List<? extends WritableResource<?>> resources) {
        List<ResourcePlan<?>> plans = resources.stream()
                .<ResourcePlan<?>>map(resource -> ResourcePlan.of(Intent.toDelete(resource)))
                .toList();
        return new Result(new Survey(arm, new LiveView(arm)).surround(plans), List.of());
    }

    private static <R extends Resource> ResourcePlan<R> fromLive(Intent<R> intent, LiveView live) {
        return ResourcePlan.of(
                live.find(intent, intent.target()).map(intent::from).orElse(intent));
    }

    /** The same plans, with what the newest API version shows, what nodes can be had, who holds what they want, and what they delete. */
    List<ResourcePlan<?>> surround(List<ResourcePlan<?>> plans) {
        Set<ResourceId> deletedParents = SetPlanning.startingAnew(plans);
        List<Item> newer = plans.stream()
                .filter(plan -> mayBeWritten(plan, deletedParents))
                .flatMap(plan -> atNewestVersion(plan.intent()).stream())
                .toList();
        live.fetch(newer, List.of());
        Map<Shelf, Runnable> reads = new LinkedHashMap<>();
        for (ResourcePlan<?> plan : plans) {
            Intent<?> intent = plan.intent();
            if (plan.nodes().mayAskForNodes()) {
                reads.putIfAbsent(
                        shelfOf(intent), () -> supplies.put(shelfOf(intent).parent(), supplyFor(intent)));
            } else if (mayHaveRival(plan)) {
                reads.putIfAbsent(shelfOf(intent), () -> holders.put(shelfOf(intent), holdersBeside(intent)));
            }
        }
        SideBySide.run(List.copyOf(reads.values()));
        Set<Item> fetched = Set.copyOf(newer);
        return plans.stream()
                .<ResourcePlan<?>>map(plan -> surrounded(plan, fetched))
                .toList();
    }

    /** That includes an unchanged resource with secrets, since {@code resending} can still be called on its plan. */
    private static boolean mayBeWritten(ResourcePlan<?> plan, Set<ResourceId> deletedParents) {
        return (plan.action() != Action.NONE && plan.action() != Action.DELETE)
                || !plan.uncomparedSecrets().isEmpty()
                || SetPlanning.isUnder(deletedParents, plan.intent().target());
    }

    private static boolean mayHaveRival(ResourcePlan<?> plan) {
        return !plan.intent().lifecycle().exclusiveField().isEmpty()
                && (plan.action() == Action.CREATE || plan.action() == Action.REPLACE);
    }

    private <R extends Resource> ResourcePlan<R> surrounded(ResourcePlan<R> plan, Set<Item> fetched) {
        Intent<R> intent = plan.intent();
        Surroundings<R> around = plan.surroundings();
        if (plan.deletes() && around.fate() == Surroundings.Fate.STAYS) {
            around = around.withChildren(childrenOf(intent));
        }
        Supply supply = supplies.get(shelfOf(intent).parent());
        Optional<ResourceId> rival = intent.lifecycle()
                .exclusiveValue(intent.desired())
                .map(holders.getOrDefault(shelfOf(intent), Map.of())::get)
                .filter(holder -> !holder.equals(intent.target()))
                .filter(holder -> intent.current() == null
                        || !holder.equals(intent.existing().id()));
        ResourcePlan<R> placed = plan.with((supply == null ? around : around.withSupply(supply))
                .withRival(rival.map(holder -> new Surroundings.Rival(holder, false))));
        return atNewestVersion(intent).filter(fetched::contains).isPresent() ? withNewerView(placed) : placed;
    }

    /** A resource that has gone meanwhile keeps the view that the plan had of it. */
    <R extends Resource> ResourcePlan<R> withNewerView(ResourcePlan<R> plan) {
        Intent<R> intent = plan.intent();
        return atNewestVersion(intent)
                .flatMap(live::find)
                .flatMap(found -> NewerView.of(intent, intent.resourceClass().cast(found)))
                .map(view -> plan.with(plan.surroundings().withNewer(Optional.of(view))))
                .orElse(plan);
    }

    private static Optional<Item> atNewestVersion(Intent<?> intent) {
        String newest = intent.lifecycle().newest().apiVersion();
        return intent.current() == null
                        || intent.desired().resourceType().apiVersion().equals(newest)
                ? Optional.empty()
                : Optional.of(Item.of(intent, intent.existing().id()).at(newest));
    }

    private List<ResourceId> childrenOf(Intent<?> intent) {
        ResourceId parent = intent.existing().id();
        String apiVersion = intent.lifecycle().newest().apiVersion();
        List<ResourceId> children = new ArrayList<>();
        for (String collection : intent.lifecycle().childCollections()) {
            try {
                arm.list(ArmRequest.list(parent, collection, apiVersion))
                        .forEach(child -> children.add(parent.child(collection, String.valueOf(child.get("name")))));
            } catch (ServiceException e) {
                if (e.status() != 404 && !Failures.isOfApiVersion(e)) {
                    throw e;
                }
            }
        }
        return children;
    }

    private Map<String, ResourceId> holdersBeside(Intent<?> intent) {
        Map<String, ResourceId> byValue = new HashMap<>();
        for (Resource sibling : live.list(shelfOf(intent)).orElse(List.of())) {
            intent.lifecycle().exclusiveValue(sibling).ifPresent(value -> byValue.put(value, sibling.id()));
        }
        return byValue;
    }

    private Supply supplyFor(Intent<?> intent) {
        Shelf shelf = shelfOf(intent);
        NodeControl.Reads reads = new NodeControl.Reads(arm::send, arm::list, () -> live.requireList(shelf));
        String apiVersion = intent.desired().resourceType().apiVersion();
        try {
            Capacity capacity = intent.lifecycle().nodes().orElseThrow().capacity(shelf.parent(), apiVersion, reads);
            return new Supply(Optional.of(capacity), "");
        } catch (ServiceException e) {
            // Only a lasting refusal, such as a missing role, lets a plan go on with its quota unchecked.
            if (e.status() / 100 != 4 || e.status() == 408 || e.status() == 429) {
                throw e;
            }
            return new Supply(Optional.empty(), e.status() + " " + e.code().orElse(""));
        }
    }

    private static Shelf shelfOf(Intent<?> intent) {
        return Item.of(intent, intent.target()).shelf();
    }
}
