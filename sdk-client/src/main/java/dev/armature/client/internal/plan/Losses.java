package dev.armature.client.internal.plan;

import dev.armature.client.Plan.Action;
import dev.armature.client.internal.compare.ComparisonNotes;
import dev.armature.client.internal.compare.ComparisonNotes.Remark;
import dev.armature.core.Resource;
import dev.armature.core.internal.marks.ChangeMarks.Caveat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a plan may destroy, each as a warning.
 *
 * @param ofDeletion what goes with a resource that is replaced
 * @param ofTasks why a change in place may kill tasks
 * @param ofHidden what the write may erase although no plan can show it
 */
record Losses(List<String> ofDeletion, Optional<String> ofTasks, List<String> ofHidden) {
    static <R extends Resource> Losses of(ResourcePlan<R> plan) {
        if (plan.intent().current() == null || plan.action() == Action.NONE) {
            return new Losses(List.of(), Optional.empty(), List.of());
        }
        return new Losses(
                plan.deletes() ? deletion(plan) : List.of(),
                plan.action() == Action.UPDATE ? tasks(plan) : Optional.empty(),
                plan.action() == Action.DELETE ? List.of() : hidden(plan));
    }

    List<String> all() {
        return Stream.of(ofDeletion.stream(), ofTasks.stream(), ofHidden.stream())
                .flatMap(losses -> losses)
                .toList();
    }

    private static List<String> deletion(ResourcePlan<?> plan) {
        List<String> losses = new ArrayList<>();
        Caveat caveat = plan.intent().schema().type().getAnnotation(Caveat.class);
        if (caveat != null) {
            losses.add(caveat.value());
        }
        if (plan.intent().lifecycle().isUnderWay(plan.intent().existing())) {
            losses.add("It is under way, and deleting it leaves its work half done.");
        }
        if (plan.action() == Action.REPLACE && plan.nodes().killsTasksByDeleting()) {
            losses.add("Deleting it kills the tasks that run on its nodes. To let them finish first, use "
                    + Remedy.DRAINING + ".");
        }
        return losses;
    }

    private static <R extends Resource> Optional<String> tasks(ResourcePlan<R> plan) {
        NodeChange<R> nodes = plan.nodes();
        boolean sendsScale = nodes.changesScale() || plan.patch() == null;
        return plan.intent()
                .lifecycle()
                .nodes()
                .filter(control -> sendsScale && !nodes.empties())
                .flatMap(control -> control.riskToTasks(plan.intent().existing(), nodes.sparingTasks(plan.merged())));
    }

    private static List<String> hidden(ResourcePlan<?> plan) {
        List<String> losses = new ArrayList<>();
        ComparisonNotes found = plan.difference().notes();
        boolean patching = plan.patch() != null;
        for (String path : found.pathsSent(Remark.LACKING_SECRET, patching)) {
            losses.add("The arguments lack " + path + ". If the service holds a secret there, this plan erases it.");
        }
        for (String path : found.pathsSent(Remark.IGNORED_SECRET, patching)) {
            losses.add("Although " + path + " is ignored, the request must hold it, so the arguments' secret is sent"
                    + " and replaces the service's.");
        }
        List<String> unknown = found.pathsSent(Remark.LOST_UNKNOWN, patching);
        if (!unknown.isEmpty()) {
            losses.add("Properties that this API version does not know would be lost: " + String.join(", ", unknown)
                    + ".");
        }
        if (!plan.difference().carriesNewer() && !plan.newerSettingsSent().isEmpty()) {
            losses.add("This API version cannot express " + String.join(", ", plan.newerSettingsSent())
                    + ", which would be lost. Move the arguments to "
                    + plan.intent().lifecycle().newest().apiVersion() + ", and give it there.");
        }
        return losses;
    }
}
