package dev.armature.client;

import dev.armature.client.internal.Lazy;
import dev.armature.client.internal.apply.Survey;
import dev.armature.client.internal.plan.Refusals;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.client.internal.plan.SetMarkdown;
import dev.armature.client.internal.plan.SetPlanning;
import dev.armature.client.internal.plan.SetText;
import dev.armature.client.internal.plan.Turn;
import dev.armature.core.JsonReport;
import dev.armature.core.ResourceId;
import dev.armature.core.ValidationException;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.ReportJson;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Plans for many resources, as one change. {@link ArmClient#plan(String, List)} makes one, and {@link
 * ArmClient#apply(PlanSet)} carries it out. It is immutable.
 *
 * <p>The plans are made as a whole: a parent that is replaced has its children made again, and the pools of an account
 * share its quota. What stands against any one of them stops them all, before the first write.
 */
public final class PlanSet implements JsonReport {
    /** Each as it would be alone, parents first. */
    private final List<Plan<?>> parts;

    /** What was seen beside them. */
    private final List<ResourceId> neighbours;

    private final boolean isWaiting;
    private final Lazy<List<ResourcePlan<?>>> whole = new Lazy<>(this::planAsWhole);

    PlanSet(List<? extends Plan<?>> plans, List<ResourceId> neighbours, boolean isWaiting) {
        SetPlanning.requireDistinct(
                plans.stream().map(plan -> plan.inner().intent()).toList());
        this.parts = plans.stream()
                .<Plan<?>>map(plan -> plan)
                .sorted(Comparator.comparing(Plan::inner, Turn.PARENTS_FIRST))
                .toList();
        this.neighbours = neighbours;
        this.isWaiting = isWaiting;
    }

    static PlanSet of(Survey.Result surveyed) {
        return new PlanSet(surveyed.plans().stream().map(Plan::new).toList(), surveyed.neighbours(), true);
    }

    /**
     * A set of these plans, which keep what each was allowed. They may be in different subscriptions.
     *
     * @throws IllegalArgumentException if two are for the same resource
     */
    public static PlanSet of(List<? extends Plan<?>> plans) {
        return new PlanSet(plans, List.of(), true);
    }

    /** This set, with each plan as a function gives it back. It is for what only some of them are to be told. */
    public PlanSet map(UnaryOperator<Plan<?>> change) {
        return new PlanSet(parts.stream().map(change).toList(), neighbours, isWaiting);
    }

    /** Does as {@link Plan#draining} for each plan. The wait is for each pool, and they are drained one at a time. */
    public PlanSet draining(Duration longestWait) {
        return map(plan -> plan.draining(longestWait));
    }

    /** Does as {@link Plan#recycling()} for each plan. */
    public PlanSet recycling() {
        return map(Plan::recycling);
    }

    /** Does as {@link Plan#allowingReplacement()} for each plan. */
    public PlanSet allowingReplacement() {
        return map(Plan::allowingReplacement);
    }

    /** Does as {@link Plan#allowingErasure()} for each plan. */
    public PlanSet allowingErasure() {
        return map(Plan::allowingErasure);
    }

    /** Does as {@link Plan#revealing()} for each plan. */
    public PlanSet revealing() {
        return map(Plan::revealing);
    }

    /**
     * Does as {@link Plan#ignoring} for each plan whose arguments have the path.
     *
     * @throws IllegalArgumentException if none has
     */
    public PlanSet ignoring(String path) {
        return whereItFits(plan -> plan.ignoring(path));
    }

    /**
     * Does as {@link Plan#resending} for each plan that has a secret at or under the path.
     *
     * @throws IllegalArgumentException if none has
     */
    public PlanSet resending(String path) {
        return whereItFits(plan -> {
            Plan<?> resending = plan.resending(path);
            if (!resending.inner().resends(path)) {
                throw new IllegalArgumentException("There is no secret to send again at " + Wording.quote(path));
            }
            return resending;
        });
    }

    private PlanSet whereItFits(UnaryOperator<Plan<?>> change) {
        List<IllegalArgumentException> misfits = new ArrayList<>();
        PlanSet changed = map(plan -> {
            try {
                return change.apply(plan);
            } catch (IllegalArgumentException e) {
                misfits.add(e);
                return plan;
            }
        });
        if (!misfits.isEmpty() && misfits.size() == parts.size()) {
            throw misfits.get(misfits.size() - 1);
        }
        return changed;
    }

    /** This set, to be done once its writes are made, without waiting for nodes to come or go. A drain still waits. */
    public PlanSet withoutWaiting() {
        return new PlanSet(parts, neighbours, false);
    }

    /** A plan for each resource, parents first, those with nothing to do included. */
    public List<Plan<?>> plans() {
        return whole().stream().<Plan<?>>map(Plan::new).toList();
    }

    /** Whether any plan has something to do. */
    public boolean hasChanges() {
        return whole().stream().anyMatch(plan -> plan.action() != Plan.Action.NONE);
    }

    /** The plans' warnings, each once and after the resources that have it. The wording may change. */
    public List<String> warnings() {
        return text().warnings();
    }

    /**
     * What the set's accounts and fleets hold, of the types that it has, and it does not name. Those are never touched. A set
     * that was put together from single plans knows of none.
     */
    public List<ResourceId> unmanaged() {
        Set<ResourceId> named = parts.stream().map(Plan::id).collect(Collectors.toSet());
        Set<ResourceId> deletedParents = SetPlanning.startingAnew(whole());
        return neighbours.stream()
                .filter(id -> !named.contains(id) && !SetPlanning.isUnder(deletedParents, id))
                .toList();
    }

    /**
     * Throws what {@link ArmClient#apply(PlanSet)} would for the resources as they were read, and sends nothing.
     *
     * @throws PlanRefusedException with every reason why a plan may not be applied
     * @throws ValidationException if a request breaks a rule
     */
    public void check() {
        Refusals.check(whole());
    }

    /** What changes, under its subscription, group and parent; then the warnings, refusals and totals. The layout may change. */
    @Override
    public String toString() {
        return text().text();
    }

    /** That text without the refusals, to print before {@link #check()} or {@code apply}, which throw them. */
    public String preview() {
        return text().withoutRefusals();
    }

    /** The whole text for a pull request, in at most 60,000 bytes. What deletes a resource or takes nodes away comes first. */
    public String toMarkdown() {
        return SetMarkdown.of(text());
    }

    private SetText text() {
        return new SetText(whole(), unmanaged());
    }

    /** The {@code plans} that change something, how many are {@code unchanged}, what is {@code unmanaged}, and the {@code warnings} and {@code refusals}. */
    @Override
    public String toJson() {
        List<Plan<?>> changing = plans().stream()
                .filter(plan -> plan.action() != Plan.Action.NONE)
                .toList();
        return new ReportJson()
                .put("plans", changing)
                .put("unchanged", parts.size() - changing.size())
                .put("unmanaged", unmanaged())
                .put("warnings", warnings())
                .put("refusals", text().obstacles())
                .text();
    }

    List<ResourcePlan<?>> whole() {
        return whole.get();
    }

    private List<ResourcePlan<?>> planAsWhole() {
        return SetPlanning.of(parts.stream()
                .<ResourcePlan<?>>map(plan -> isWaiting ? plan.inner().waiting() : plan.inner())
                .toList());
    }
}
