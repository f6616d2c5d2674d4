package dev.armature.client.internal.apply;

import dev.armature.client.ArmClient;
import dev.armature.client.Plan.Action;
import dev.armature.client.internal.apply.LiveView.Item;
import dev.armature.client.internal.compare.Choices;
import dev.armature.client.internal.compare.Intent;
import dev.armature.client.internal.compare.Lifecycle;
import dev.armature.client.internal.plan.PlanText;
import dev.armature.client.internal.plan.Refusals;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.client.internal.plan.SetPlanning;
import dev.armature.client.internal.plan.Surroundings.Fate;
import dev.armature.core.ArmException;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.ServiceException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads again what plans would write, and refuses them all if any would do more than it lists or is allowed. */
final class Recheck {
    private final LiveView live;
    private final Set<ResourceId> deletedParents = new HashSet<>();

    private Recheck(LiveView live) {
        this.live = live;
    }

    /**
     * The same plans, for the resources as they are now. A plan may have been made from a part of its resource, and nodes
     * come and go without a new ETag.
     *
     * @param listed with parents first
     */
    static List<ResourcePlan<?>> of(ArmClient arm, List<ResourcePlan<?>> listed) {
        LiveView live = new LiveView(arm);
        live.fetch(
                listed.stream()
                        .filter(plan -> plan.action() != Action.NONE)
                        .map(plan -> Item.of(plan.intent(), presentId(plan)))
                        .toList(),
                List.of());
        Recheck recheck = new Recheck(live);
        List<ResourcePlan<?>> fresh = new ArrayList<>();
        for (ResourcePlan<?> plan : listed) {
            ResourcePlan<?> now = recheck.refreshed(plan);
            if (now.startsAnew()) {
                recheck.deletedParents.add(now.intent().target());
            }
            fresh.add(now);
        }
        List<ResourcePlan<?>> whole = SetPlanning.of(new Survey(arm, live).surround(fresh));
        for (int i = 0; i < listed.size(); i++) {
            requireListed(listed.get(i), whole.get(i));
        }
        Refusals.check(whole);
        return whole;
    }

    static void requireListed(ResourcePlan<?> listed, ResourcePlan<?> later) {
        List<String> unlisted = listed.omits(later);
        if (!unlisted.isEmpty()) {
            throw later.refusal("is not as the plan saw it, so more would change than was listed. Plan again, from the"
                    + " whole resource. Not listed: " + PlanText.some(unlisted));
        }
    }

    /** The plan for a later view of its resource. A resize that has failed since is not the plan's to repeat. */
    static <R extends Resource> ResourcePlan<R> later(ResourcePlan<R> plan, R now) {
        Intent<R> intent = plan.intent().from(now);
        return plan.with(plan.nodes().changesScale() ? intent : intent.with(Choices.Flag.ACCEPTING_SHORTFALL));
    }

    private static ResourceId presentId(ResourcePlan<?> plan) {
        return plan.intent().current() == null
                ? plan.intent().target()
                : plan.intent().existing().id();
    }

    private <R extends Resource> ResourcePlan<R> refreshed(ResourcePlan<R> plan) {
        if (plan.action() == Action.NONE || SetPlanning.isUnder(deletedParents, presentId(plan))) {
            return plan;
        }
        Intent<R> intent = plan.intent();
        Optional<R> found = live.find(intent, presentId(plan));
        if (plan.isRenamed()) {
            live.find(intent, intent.target()).ifPresent(there -> requireOwnSuccessor(plan, there));
        }
        if (plan.action() != Action.UPDATE
                && found.map(Lifecycle::isBeingDeleted).orElse(true)) {
            return plan.with(plan.surroundings().withFate(found.isEmpty() ? Fate.GONE : Fate.LEAVING));
        }
        if (plan.action() != Action.CREATE
                && found.filter(now -> isAsRead(intent, now)).isPresent()) {
            return later(plan, found.get());
        }
        // An earlier run may have done the work.
        return found.map(now -> ResourcePlan.of(intent.from(now)))
                .filter(rest -> rest.action() == Action.NONE)
                .orElseThrow(() -> outdated(plan));
    }

    private static boolean isAsRead(Intent<?> intent, Resource now) {
        Optional<String> etag = intent.existing().etag();
        return !Lifecycle.isBeingDeleted(now) && (etag.isEmpty() || etag.equals(now.etag()));
    }

    /** What has the new name is kept if an earlier run made it, which may have left it at another scale. */
    private static <R extends Resource> void requireOwnSuccessor(ResourcePlan<R> plan, R there) {
        Intent<R> intent = plan.intent();
        List<String> scale = intent.lifecycle().nodes().stream()
                .map(control -> control.names().scaleField())
                .toList();
        Intent<R> same = Intent.toChange(there, intent.desired(), intent.validation())
                .ignoring(intent.choices().ignored())
                .ignoring(scale);
        if (ResourcePlan.of(same).action() != Action.NONE) {
            throw preconditionFailed(same.subject() + " is there already, and is not what the plan would make");
        }
    }

    /** A write that the service would refuse for its condition is refused here in the same way, before any other. */
    private static ArmException outdated(ResourcePlan<?> plan) {
        String reason = "has changed since the plan was made, so it was left alone. Plan again";
        return plan.deletes() || plan.nodes().drains()
                ? plan.refusal(reason)
                : preconditionFailed(plan.intent().subject() + " " + reason);
    }

    private static ServiceException preconditionFailed(String message) {
        return new ServiceException(412, "PreconditionFailed", message);
    }
}
