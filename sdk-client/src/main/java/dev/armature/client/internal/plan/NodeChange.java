package dev.armature.client.internal.plan;

import dev.armature.client.Change.Effect;
import dev.armature.client.Plan.Action;
import dev.armature.client.internal.compare.Choices;
import dev.armature.client.internal.compare.Intent;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ServiceException;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.marks.ChangeMarks.NewNodesOnly;
import dev.armature.core.internal.planning.Capacity;
import dev.armature.core.internal.planning.NodeControl;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a plan does to a resource's nodes. For a resource that has none, every answer is no. */
public record NodeChange<R extends Resource>(ResourcePlan<R> plan) {
    public boolean needsEmpty() {
        return !plan.difference().pathsWith(Effect.NEEDS_EMPTY_POOL).isEmpty();
    }

    public boolean changesScale() {
        return plan.difference().changesScale();
    }

    /** The fields whose change the nodes that are there now would not get. */
    List<String> missedByPresentNodes() {
        return occupants() == 0 ? List.of() : changedForNewNodesOnly();
    }

    private List<String> changedForNewNodesOnly() {
        if (plan.action() != Action.UPDATE || needsEmpty()) {
            return List.of();
        }
        Set<Property> changed = plan.difference().notes().changedFields();
        return intent().schema().properties().stream()
                .filter(field -> changed.contains(field) && field.mark(NewNodesOnly.class) != null)
                .map(Property::name)
                .toList();
    }

    boolean recycles() {
        return isSetToRecycle() && occupants() > 0;
    }

    /** Whether it would recycle the nodes if there were any. Unlike their number, this does not change by the hour. */
    boolean isSetToRecycle() {
        return intent().choices().has(Choices.Flag.RECYCLING)
                && !changedForNewNodesOnly().isEmpty();
    }

    /** Whether it shrinks the resource to zero, as the tasks end, before it changes or deletes it. */
    public boolean empties() {
        return mayDrain() && mayRunTasks() && (needsEmpty() || plan.deletes() || recycles());
    }

    /** Whether it gives the resource a smaller fixed scale. */
    boolean shrinks() {
        return plan.action() == Action.UPDATE
                && changesScale()
                && control().shrinks(intent().existing(), plan.merged());
    }

    /** Whether it waits for tasks to end: to empty the resource, or to shrink it. */
    public boolean drains() {
        return empties() || (mayDrain() && shrinks());
    }

    /** Whether nodes that are there now go. */
    public boolean takesNodesAway() {
        return drains() || shrinks() || (plan.deletes() && mayRunTasks());
    }

    /** Whether it may ask for nodes that the resource does not have now. */
    public boolean asksForNodes() {
        if (intent().lifecycle().nodes().isEmpty() || plan.action() == Action.NONE || plan.action() == Action.DELETE) {
            return false;
        }
        return plan.action() != Action.UPDATE || needsEmpty() || recycles() || (changesScale() && !onlyShrinks());
    }

    private boolean onlyShrinks() {
        return shrinks() && !control().grows(intent().existing(), plan.merged());
    }

    /** Whether it may come to that, once it is allowed to recycle. */
    public boolean mayAskForNodes() {
        return asksForNodes() || !missedByPresentNodes().isEmpty();
    }

    /** Why the account cannot give it those nodes, if that is known. */
    Optional<String> shortfall() {
        return capacity().flatMap(left -> left.shortfall(plan.merged()));
    }

    /** Why a resource that it empties could not get as many nodes from its formula as it has now. */
    Optional<String> shortfallAtPresentSize() {
        if (!empties()) {
            return Optional.empty();
        }
        R old = intent().existing();
        Optional<Capacity> afterwards = capacity().map(left -> plan.isRenamed() ? left.without(old.id()) : left);
        return control().atSizeOf(old, plan.merged()).flatMap(args -> afterwards.flatMap(left -> left.shortfall(args)));
    }

    /** What the account has for it, if it asks for nodes and that was read. */
    private Optional<Capacity> capacity() {
        return plan.surroundings()
                .supply()
                .filter(supply -> asksForNodes())
                .flatMap(Surroundings.Supply::capacity)
                .map(capacity -> capacity.without(intent().target()));
    }

    /** What keeps it from the nodes that its formula asks for, where the plan leaves that formula as it is. */
    Optional<ServiceException> failureOfFormula() {
        if (!isThere() || asksForNodes() || plan.deletes()) {
            return Optional.empty();
        }
        return intent().lifecycle()
                .status(intent().existing())
                .filter(status -> status.scalesItself() && status.nodes() < status.target())
                .filter(status -> intent().manages(control().names().scaleField()))
                .flatMap(NodeControl.Status::failure);
    }

    boolean killsTasksByDeleting() {
        return plan.deletes() && mayRunTasks() && !empties();
    }

    long occupants() {
        return isThere() ? intent().lifecycle().occupants(intent().existing()) : 0;
    }

    boolean mayRunTasks() {
        return isThere() && intent().lifecycle().mayRunTasks(intent().existing());
    }

    private boolean isThere() {
        return plan.action() != Action.CREATE && plan.surroundings().fate() == Surroundings.Fate.STAYS;
    }

    boolean mayDrain() {
        return intent().choices().longestDrain() != null;
    }

    /** These arguments as they are sent to a resource that is there: with a scale that lets running tasks finish. */
    ResourceArgs<R> sparingTasks(ResourceArgs<R> args) {
        return intent().lifecycle()
                .nodes()
                .map(control -> mayDrain() ? control.alwaysSparingTasks(args) : control.sparingTasks(args))
                .orElse(args);
    }

    private NodeControl control() {
        return intent().lifecycle().nodes().orElseThrow();
    }

    private Intent<R> intent() {
        return plan.intent();
    }
}
