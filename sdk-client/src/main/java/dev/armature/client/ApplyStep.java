package dev.armature.client;

import dev.armature.client.internal.apply.StepReport;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.planning.NodeControl;
import java.util.OptionalLong;

/** A step that {@link ArmClient#apply(Plan, Consumer)} has begun, or in which the node counts have changed. It is safe to log. */
public final class ApplyStep {
    private final StepReport report;

    ApplyStep(StepReport report) {
        this.report = report;
    }

    /** The resource whose plan the step is part of. */
    public ResourceId id() {
        return report.id();
    }

    /** What is being done, in the words of the plan's text. The wording may change. */
    public String description() {
        return report.description();
    }

    /** The nodes, of both kinds, of the pool that the step is about; empty if there is no such pool, or none yet. */
    public OptionalLong currentNodes() {
        return report.status().stream().mapToLong(NodeControl.Status::nodes).findAny();
    }

    /** The nodes that the pool is to have, like {@link #currentNodes()}. */
    public OptionalLong targetNodes() {
        return report.status().stream().mapToLong(NodeControl.Status::target).findAny();
    }

    /** One line for a log, such as {@code 1/4 Wait until render is steady (3 nodes, target 8)}. */
    @Override
    public String toString() {
        return report.toString();
    }
}
