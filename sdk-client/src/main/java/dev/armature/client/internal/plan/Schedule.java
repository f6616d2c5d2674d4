package dev.armature.client.internal.plan;

import dev.armature.client.Plan.Action;
import dev.armature.client.internal.compare.Choices;
import dev.armature.client.internal.compare.Intent;
import dev.armature.client.internal.plan.PlanStep.Task;
import dev.armature.client.internal.plan.Surroundings.Fate;
import dev.armature.core.ArmRequest;
import dev.armature.core.NoContent;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.internal.DurationText;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.planning.NodeControl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts a plan's steps in order. Making them validates every request. */
final class Schedule<R extends Resource> {
    private final List<PlanStep> steps = new ArrayList<>();
    private final ResourcePlan<R> plan;
    private final Intent<R> intent;
    private final Fate fate;

    private Schedule(ResourcePlan<R> plan) {
        this.plan = plan;
        intent = plan.intent();
        fate = plan.surroundings().fate();
    }

    static <R extends Resource> List<PlanStep> of(ResourcePlan<R> plan) {
        Schedule<R> schedule = new Schedule<>(plan);
        switch (plan.action()) {
            case NONE -> schedule.awaitOthersWork();
            case CREATE -> schedule.create();
            case UPDATE -> schedule.update();
            case REPLACE -> schedule.replace();
            case DELETE -> schedule.delete();
        }
        return List.copyOf(schedule.steps);
    }

    /** What an earlier run began, and was cut off from, may still be under way. */
    private void awaitOthersWork() {
        if (!isWaiting()) {
            return;
        }
        if (intent.lifecycle().nodes().isEmpty() && !intent.lifecycle().isSteady(intent.existing())) {
            steps.add(Task.SETTLE.step(null, oldName()));
        } else if (isHeadingForItsFixedScale()
                || (plan.nodes().failureOfFormula().isPresent() && plan.nodes().occupants() == 0)) {
            fill();
        }
    }

    private boolean isHeadingForItsFixedScale() {
        return intent.lifecycle().nodes().stream().anyMatch(control -> {
            NodeControl.Status status = control.status(intent.existing());
            return intent.manages(control.names().scaleField()) && !status.isSteady() && !status.scalesItself();
        });
    }

    private void create() {
        ArmRequest<R> write = plan.writes().write();
        if (fate == Fate.LEAVING && plan.action() == Action.CREATE) {
            steps.add(Task.AWAIT_DELETION.step(null, newName()));
        }
        steps.add(Task.CREATE.step(write, newName()));
        if (intent.lifecycle().nodes().isPresent()
                && (isWaiting() || plan.nodes().drains())) {
            fill();
        }
    }

    private void update() {
        // The change as a whole is validated, although a drain sends it in parts.
        ArmRequest<R> write = plan.writes().write();
        if (!plan.nodes().drains()) {
            steps.add(Task.CHANGE.step(write, oldName()));
            if (isWaiting() && (plan.nodes().changesScale() || isHeadingForItsFixedScale())) {
                fill();
            }
            return;
        }
        ScaleRequests<R> scale = ScaleRequests.of(plan);
        drain(scale, plan.nodes().empties());
        ResourcePlan<R> rest = scale.afterDrain();
        if (rest.action() != Action.NONE) {
            steps.add(Task.CHANGE.step(rest.writes().write(), oldName()));
        }
        steps.add(Task.RESCALE.step(scale.asAsked(), oldName()));
        fill();
    }

    private void replace() {
        if (plan.writes().deleteFirst()) {
            delete();
            create();
        } else {
            createSuccessor();
            delete();
        }
    }

    private void createSuccessor() {
        if (intent.lifecycle().nodes().isEmpty()) {
            create();
            return;
        }
        ScaleRequests<R> scale = ScaleRequests.of(plan);
        Optional<ResourceArgs<R>> trial = scale.trial();
        steps.add(Task.CREATE.step(PlanRequests.creation(plan, trial.orElseGet(plan::merged)), newName()));
        steps.add(Task.PROVE.step(null, newName(), trial.isPresent() ? "a node, on trial" : "its nodes"));
        if (trial.isPresent()) {
            steps.add(Task.RESCALE.step(scale.asAsked(), newName()));
        }
    }

    private void delete() {
        if (fate == Fate.LEAVING) {
            steps.add(Task.AWAIT_DELETION.step(null, oldName()));
        } else if (fate == Fate.STAYS) {
            ArmRequest<NoContent> delete = PlanRequests.deletion(intent);
            if (plan.nodes().drains()) {
                drain(
                        ScaleRequests.of(plan),
                        plan.action() == Action.REPLACE && plan.writes().deleteFirst());
            }
            steps.add(Task.DELETE.step(plan.nodes().drains() ? delete.ifMatch("*") : delete, oldName()));
        }
    }

    private void drain(ScaleRequests<R> scale, boolean scaleIsNeededAfterwards) {
        if (scaleIsNeededAfterwards && !intent.manages(scale.field())) {
            throw plan.refusal("cannot be drained unless the arguments give " + scale.field() + ", with none of it"
                    + " ignored: after a crash, nothing else would say what scale to return to");
        }
        NodeControl.Status status = scale.control().status(intent.existing());
        long target = scale.drainTarget();
        // A drain that was cut off may still be under way, and is for the drain's own wait to cover.
        if (status.scalesItself() || status.target() != target) {
            steps.add(Task.SETTLE.step(null, oldName()));
        }
        if (status.scalesItself()) {
            steps.add(Task.HOLD.step(scale.hold(), oldName()));
        }
        String size = target == 0 ? "zero" : Wording.counted(target, "node");
        steps.add(Task.DRAIN.step(scale.drain(), oldName(), size, DurationText.of(scale.longestWait())));
    }

    private void fill() {
        steps.add(Task.FILL.step(null, newName()));
    }

    private boolean isWaiting() {
        return intent.choices().has(Choices.Flag.WAITING);
    }

    private String oldName() {
        return intent.existing().name();
    }

    private String newName() {
        return intent.target().name();
    }
}
