package dev.armature.client.internal.plan;

import dev.armature.client.Plan.Action;
import dev.armature.client.internal.compare.ComparisonNotes;
import dev.armature.client.internal.compare.Intent;
import dev.armature.core.Resource;
import dev.armature.core.Severity;
import dev.armature.core.Violation;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.marks.ChangeMarks.Caveat;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.rules.Validator;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What to know before applying a plan. */
final class PlanWarnings {
    private final List<String> warnings = new ArrayList<>();
    private final ResourcePlan<?> plan;
    private final Intent<?> intent;
    private final ComparisonNotes found;

    private PlanWarnings(ResourcePlan<?> plan) {
        this.plan = plan;
        intent = plan.intent();
        found = plan.difference().notes();
    }

    static List<String> of(ResourcePlan<?> plan) {
        if (plan.action() == Action.DELETE) {
            return Losses.of(plan).all();
        }
        PlanWarnings about = new PlanWarnings(plan);
        about.state();
        if (plan.action() != Action.CREATE) {
            about.chosenPaths();
        }
        if (plan.action() == Action.UPDATE || plan.action() == Action.REPLACE) {
            about.writing();
        }
        about.warnings.addAll(Losses.of(plan).all());
        if (plan.action() == Action.UPDATE) {
            about.changedFields();
        }
        about.supply();
        about.arguments();
        about.warnings.addAll(plan.surroundings().setWarnings());
        return about.warnings.stream().map(Wording::escaped).toList();
    }

    private void state() {
        if (plan.surroundings().isRemade()) {
            warnings.add("It is deleted with its parent, so it is made again.");
        } else if (plan.surroundings().fate() == Surroundings.Fate.LEAVING) {
            warnings.add("It is being deleted, and is made anew once it has gone.");
        } else if (plan.difference().repeatsResize()) {
            warnings.add("Its last resize ended off its target, so the scale is sent again.");
        }
        plan.nodes()
                .failureOfFormula()
                .ifPresent(failure -> warnings.add("It lacks nodes that its formula asks for: "
                        + failure.code().orElse("its resize failed") + "."));
    }

    private void supply() {
        Surroundings.Supply supply = plan.surroundings().supply().orElse(null);
        if (supply == null || !plan.nodes().asksForNodes()) {
            return;
        }
        if (supply.capacity().isEmpty()) {
            warnings.add("Whether it can get its nodes was not checked, because its account could not be read: "
                    + supply.whyUnread());
        } else if (!supply.capacity().get().knowsQuota() && plan.nodes().empties()) {
            warnings.add("Its quota was not checked, because the account uses the subscription's.");
        }
        plan.nodes()
                .shortfall()
                .map(reason -> "It cannot get its nodes: " + reason + ".")
                .or(() -> plan.nodes()
                        .shortfallAtPresentSize()
                        .map(reason -> "Its formula cannot get as many nodes as it has now: " + reason + "."))
                .ifPresent(warnings::add);
    }

    private void chosenPaths() {
        for (String path : intent.choices().resent()) {
            if (!plan.resends(path)) {
                warnings.add("There is no secret to send again at " + path + ".");
            }
        }
        for (String path : intent.choices().ignored()) {
            if (FieldPath.parse(intent.schema(), path).steps().stream().anyMatch(PlanWarnings::isIndexOfNamedItem)) {
                warnings.add("Ignoring " + path + " spares whichever item the resource has at that index, and items"
                        + " move. A name is safer: put the item's name, in quotes, for the index.");
            }
        }
    }

    /** The items of free-form JSON have no names. */
    private static boolean isIndexOfNamedItem(FieldPath step) {
        FieldPath list = step.parent();
        return step.step() == FieldPath.Step.INDEX
                && list != null
                && list.type().kind() == Kind.LIST;
    }

    private void writing() {
        Resource current = intent.existing();
        intent.lifecycle()
                .frozenState(current)
                .ifPresent(
                        state -> warnings.add("Its state is " + state + ", so it can no longer be changed in place."));
        if (current.etag().isEmpty()) {
            warnings.add("It was read without an ETag, so a change made since then would be overwritten.");
        }
    }

    private void changedFields() {
        Set<Property> changed = found.changedFields();
        for (Property field : intent.schema().properties()) {
            Caveat caveat = field.mark(Caveat.class);
            if (caveat != null && changed.contains(field)) {
                warnings.add(caveat.value());
            }
        }
        List<String> missed = plan.nodes().missedByPresentNodes();
        if (!missed.isEmpty() && !plan.nodes().recycles()) {
            warnings.add("Its present nodes do not get the change of " + String.join(" and ", missed)
                    + ". To replace them as their tasks end, use "
                    + Remedy.RECYCLING
                    + " with " + Remedy.DRAINING + ".");
        }
    }

    private void arguments() {
        for (Violation finding : Validator.validate(intent.desired(), intent.validation())) {
            if (finding.severity() == Severity.WARNING) {
                String place = finding.path().isEmpty() ? "" : finding.path() + ": ";
                warnings.add(place + finding.message() + " [" + finding.rule() + "]");
            }
        }
    }
}
