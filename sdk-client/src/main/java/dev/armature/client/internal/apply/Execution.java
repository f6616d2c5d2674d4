package dev.armature.client.internal.apply;

import static java.util.Objects.requireNonNull;

import dev.armature.client.Plan.Action;
import dev.armature.client.internal.compare.Intent;
import dev.armature.client.internal.compare.Lifecycle;
import dev.armature.client.internal.plan.NodeChange;
import dev.armature.client.internal.plan.PlanRequests;
import dev.armature.client.internal.plan.PlanStep;
import dev.armature.client.internal.plan.PlanStep.Task;
import dev.armature.client.internal.plan.Refusals;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.client.internal.plan.ScaleRequests;
import dev.armature.core.ArmException;
import dev.armature.core.ArmRequest;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.ServiceException;
import dev.armature.core.internal.http.Requests;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Takes the steps of the plan for one resource. It can pause between them, for the other plans of its set. */
final class Execution<R extends Resource> {
    private final Site site;
    private final ResourcePlan<?> listed;
    private final ResourcePlan<R> plan;
    private final Journal journal;
    private final Optional<Watched<R>> old;
    private final Optional<Drain<R>> drain;
    private Optional<Watched<R>> result;
    private boolean isLeftByEarlierRun;
    private boolean hasOldGone;

    /**
     * @param listed the plan that the user saw
     * @param plan the same, made from the resource as it was just read
     */
    Execution(Site site, ResourcePlan<?> listed, ResourcePlan<R> plan) {
        this.site = site;
        this.listed = listed;
        this.plan = plan;
        journal = new Journal(site, plan.intent().target(), plan.steps());
        old = Optional.ofNullable(plan.intent().current()).map(this::watch);
        drain = old.filter(unused -> plan.nodes().drains()).map(resource -> new Drain<>(site, plan, resource));
        result = old;
    }

    private Watched<R> watch(R resource) {
        return new Watched<>(site, journal, plan.intent().from(resource));
    }

    R result() {
        return result.orElseThrow().seen();
    }

    boolean hasBegun() {
        return !journal.taken().isEmpty();
    }

    boolean isOver() {
        return journal.ahead().isEmpty();
    }

    /** Goes on until the old resource is gone. */
    void makeWay() {
        takeWhile(() -> journal.ahead().stream()
                .anyMatch(step -> step.task() == Task.DELETE || step.task() == Task.AWAIT_DELETION));
    }

    /** Goes on until only the wait for the nodes is left. */
    void write() {
        takeWhile(() -> journal.ahead().stream().anyMatch(step -> step.task() != Task.FILL));
    }

    void finish() {
        takeWhile(() -> !isOver());
    }

    private void takeWhile(BooleanSupplier hasMore) {
        try {
            while (hasMore.getAsBoolean()) {
                take(journal.beginNext());
            }
        } catch (ArmException e) {
            throw recovery().after(e);
        } catch (RuntimeException | Error e) {
            recovery().undo(e);
            throw e;
        }
    }

    private Recovery recovery() {
        journal.stop();
        return new Recovery(plan, journal, drain, result);
    }

    private void take(PlanStep step) {
        switch (step.task()) {
            case CREATE, AWAIT_DELETION -> journal.report(Optional.empty());
            case PROVE, RESCALE, FILL -> result.orElseThrow().report();
            default -> old.orElseThrow().report();
        }
        switch (step.task()) {
            case SETTLE -> settle();
            case HOLD -> whileOldIsThere(drain.orElseThrow()::hold);
            case DRAIN -> whileOldIsThere(drain.orElseThrow()::shrink);
            case CHANGE -> change();
            case RESCALE -> rescale();
            case CREATE -> create(requireNonNull(step.request()));
            case PROVE -> prove();
            case DELETE -> delete();
            case AWAIT_DELETION -> awaitDeletion();
            case FILL -> result.orElseThrow().awaitNodes();
        }
    }

    private void whileOldIsThere(Runnable work) {
        if (!hasOldGone) {
            work.run();
        }
    }

    private void settle() {
        Watched<R> resource = old.orElseThrow();
        whileOldIsThere(() -> resource.settle(site.pace().deadline()));
        if (Lifecycle.hasFailed(resource.seen())) {
            throw new ServiceException(
                    200,
                    Lifecycle.provisioningState(resource.seen()),
                    plan.intent().subject() + " was not provisioned");
        }
    }

    private void change() {
        NodeChange<R> nodes = plan.nodes();
        boolean takesItWhileBusy =
                plan.intent().lifecycle().nodes().isPresent() && !nodes.needsEmpty() && !nodes.changesScale();
        old.orElseThrow().write(!takesItWhileBusy, now -> {
            ResourcePlan<R> rest = whatIsLeft(now);
            return rest.action() == Action.NONE
                    ? now
                    : site.arm().send(rest.writes().write());
        });
    }

    private void rescale() {
        Watched<R> resource = result.orElseThrow();
        resource.guardSignIn(false);
        resource.rescale(ScaleRequests.of(plan).asAsked());
    }

    private void create(ArmRequest<?> request) {
        Class<R> type = plan.intent().resourceClass();
        Optional<R> there = plan.isRenamed()
                ? site.arm().find(Requests.get(type, plan.intent().target()))
                : Optional.empty();
        isLeftByEarlierRun = there.isPresent();
        result = Optional.of(watch(there.orElseGet(() -> type.cast(site.arm().send(request)))));
    }

    private void prove() {
        Watched<R> successor = result.orElseThrow();
        ScaleRequests<R> scale = ScaleRequests.of(plan);
        // A resize that failed, as for a quota that has since been raised, is not tried again by itself.
        if (isLeftByEarlierRun && !scale.isProvenBy(successor.seen())) {
            successor.rescale(scale.ofSuccessor());
        }
        successor.awaitNodes();
        hasOldGone = !old.orElseThrow().refresh();
    }

    private void delete() {
        // Batch heeds no ETag on a pool's DELETE, so read it again first.
        if (plan.intent().lifecycle().nodes().isPresent()) {
            hasOldGone = hasOldGone || !old.orElseThrow().refresh();
        }
        if (hasOldGone) {
            awaitDeletion();
            return;
        }
        R now = old.orElseThrow().seen();
        ResourcePlan<R> rest = whatIsLeft(now);
        if (!rest.deletes()) {
            throw plan.refusal("has been replaced by someone else");
        }
        if (rest.nodes().empties()) {
            throw plan.refusal("has got nodes since it was last read, so it was not deleted");
        }
        site.arm().send(PlanRequests.deletion(plan.intent().from(now)));
    }

    private void awaitDeletion() {
        Intent<R> intent = plan.intent();
        ResourceId id = old.map(resource -> resource.seen().id()).orElseGet(intent::target);
        try {
            site.arm()
                    .waitUntil(
                            Requests.get(intent.resourceClass(), id),
                            now -> !Lifecycle.isBeingDeleted(now),
                            site.pace().timeout());
        } catch (ServiceException e) {
            if (e.status() != 404) {
                throw e;
            }
        }
    }

    /** Waits are long, and others may have changed the resource meanwhile. */
    private ResourcePlan<R> whatIsLeft(R now) {
        if (now.equals(plan.intent().existing())) {
            return plan;
        }
        ResourcePlan<R> later = Recheck.later(plan, now);
        ResourcePlan<R> rest = new Survey(site.arm(), new LiveView(site.arm()))
                .withNewerView(later.with(later.intent()
                        .ignoring(drain.map(Drain::scaleField).stream().toList())));
        Recheck.requireListed(listed, rest);
        Refusals.check(List.of(rest));
        return rest;
    }
}
