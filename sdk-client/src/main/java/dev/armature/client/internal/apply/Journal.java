package dev.armature.client.internal.apply;

import dev.armature.client.internal.plan.PlanStep;
import dev.armature.client.internal.plan.PlanStep.Task;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.planning.NodeControl;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Keeps the place in a plan's steps, and tells the listener of each. */
final class Journal {
    private final Site site;
    private final ResourceId id;
    private final List<PlanStep> steps;
    private int begun;
    private boolean isStopped;
    private String lastReport = "";

    Journal(Site site, ResourceId id, List<PlanStep> steps) {
        this.site = site;
        this.id = id;
        this.steps = steps;
    }

    /** The steps that have not been begun. */
    List<PlanStep> ahead() {
        return steps.subList(begun, steps.size());
    }

    /** The tasks of the steps that have been begun, the present one last. */
    List<Task> taken() {
        return steps.subList(0, begun).stream().map(PlanStep::task).toList();
    }

    PlanStep beginNext() {
        return steps.get(begun++);
    }

    /** Reports the present step, unless nothing has changed since the last report. */
    void report(Optional<NodeControl.Status> status) {
        if (isStopped) {
            return;
        }
        StepReport report =
                new StepReport(id, begun, steps.size(), steps.get(begun - 1).description(), status);
        if (!report.toString().equals(lastReport)) {
            lastReport = report.toString();
            site.tell(report);
        }
    }

    /** Reports no more: what follows a failure is no step, and the listener itself may have failed. */
    void stop() {
        isStopped = true;
    }

    boolean hasOneStep() {
        return steps.size() == 1;
    }

    /** How far the plan got. */
    String account() {
        String done =
                steps.subList(0, begun - 1).stream().map(PlanStep::description).collect(Collectors.joining("; "));
        return "Done: " + (done.isEmpty() ? "nothing" : done) + ". Stopped at: "
                + steps.get(begun - 1).description() + ".";
    }
}
