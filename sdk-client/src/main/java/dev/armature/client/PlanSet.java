package dev.armature.client;

import dev.armature.client.internal.Lazy;
import dev.armature.client.internal.plan.Refusals;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.client.internal.plan.SetPlanning;
import dev.armature.client.internal.plan.SetText;
import dev.armature.client.internal.plan.Turn;
import dev.armature.core.JsonReport;
import dev.armature.core.Resource;
import dev.armature.core.ValidationException;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.ReportJson;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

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

    private final boolean isWaiting;
    private final Lazy<List<ResourcePlan<?>>> whole = new Lazy<>(this::planAsWhole);

    private PlanSet(List<Plan<?>> parts, boolean isWaiting) {
        this.parts = parts;
        this.isWaiting = isWaiting;
    }

    /**
     * A set of these plans, which keep what each was allowed. They may be in different subscriptions.
     *
     * @throws IllegalArgumentException if two are for the same resource
     */
    public static PlanSet of(List<? extends Plan<?>> plans) {
        SetPlanning.requireDistinct(
                plans.stream().map(plan -> plan.inner().intent()).toList());
        List<Plan<?>> parentsFirst = new ArrayList<>(plans);
        parentsFirst.sort(Comparator.comparing(Plan::inner, Turn.PARENTS_FIRST));
        return new PlanSet(List.copyOf(parentsFirst), true);
    }

    /**
     * This set and another, as one.
     *
     * @throws IllegalArgumentException if both have a plan for the same resource
     */
    public PlanSet and(PlanSet other) {
        return with(Stream.concat(parts.stream(), other.parts.stream()).toList());
    }

    /** This set, with each plan as a function gives it back. It is for what only some of them are to be told. */
    public PlanSet map(UnaryOperator<Plan<?>> change) {
        return with(parts.stream().map(change).toList());
    }

    private PlanSet with(List<Plan<?>> plans) {
        return new PlanSet(of(plans).parts, isWaiting);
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
        return new PlanSet(parts, false);
    }

    /** This set, with messages that call each remedy as your program does, such as by a command line's options. */
    public PlanSet naming(Function<Remedy, String> names) {
        return map(plan -> named(plan, names));
    }

    private static <R extends Resource> Plan<R> named(Plan<R> plan, Function<Remedy, String> names) {
        return plan.with(plan.inner().intent().choosing(choices -> choices.naming(names)));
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
        return SetText.warnings(whole());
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

    /** What changes, under its subscription, group and parent; then the warnings and the totals. The layout may change. */
    @Override
    public String toString() {
        return SetText.of(whole());
    }

    /** The {@code plans} that change something, and how many resources are {@code unchanged}. */
    @Override
    public String toJson() {
        List<Plan<?>> changing = plans().stream()
                .filter(plan -> plan.action() != Plan.Action.NONE)
                .toList();
        return new ReportJson()
                .put("plans", changing)
                .put("unchanged", parts.size() - changing.size())
                .put("warnings", warnings())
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
