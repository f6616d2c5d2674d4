package dev.armature.client.internal.plan;

import dev.armature.client.Change.Effect;
import dev.armature.client.Plan.Action;
import dev.armature.client.PlanRefusedException;
import dev.armature.client.internal.compare.Choices;
import dev.armature.client.internal.compare.ComparedPlace;
import dev.armature.client.internal.compare.ComparisonNotes.Remark;
import dev.armature.core.internal.Wording;
import java.util.ArrayList;
import java.util.List;

/** Why a plan may not be applied as it stands. */
public final class Refusals {
    private static final String UNKNOWN_PROPERTY = "unknown-property";

    private final List<String> reasons = new ArrayList<>();
    private final ResourcePlan<?> plan;
    private final Choices choices;

    private Refusals(ResourcePlan<?> plan) {
        this.plan = plan;
        choices = plan.intent().choices();
    }

    /** Throws for all that stands against any of these plans, and then if a request of theirs cannot be made. */
    public static void check(List<? extends ResourcePlan<?>> plans) {
        checkButForSecrets(plans);
        plans.forEach(Refusals::requireSecrets);
    }

    public static void checkButForSecrets(List<? extends ResourcePlan<?>> plans) {
        List<String> all = plans.stream().flatMap(plan -> of(plan).stream()).toList();
        if (!all.isEmpty()) {
            throw new PlanRefusedException(String.join("\n", all));
        }
        plans.forEach(ResourcePlan::steps);
    }

    public static void requireSecrets(ResourcePlan<?> plan) {
        if (!plan.missingSecrets().isEmpty()) {
            throw plan.refusal(
                    "must be sent with secrets that were not given: " + PlanText.some(plan.missingSecrets()));
        }
    }

    /** Each reason is a sentence about the resource. */
    static List<String> of(ResourcePlan<?> plan) {
        Refusals against = new Refusals(plan);
        against.replacement();
        against.nodes();
        against.losses();
        against.rival();
        against.warnings();
        return against.reasons.stream()
                .map(reason -> plan.intent().subject() + " " + Wording.escaped(reason))
                .toList();
    }

    private void replacement() {
        if (plan.action() == Action.REPLACE && !choices.has(Choices.Flag.REPLACING)) {
            reasons.add("would be deleted and made anew to change " + pathsWith(Effect.REPLACE)
                    + ". If that is meant, use " + Remedy.REPLACEMENT);
        }
        if (plan.action() != Action.REPLACE || !plan.startsAnew()) {
            return;
        }
        List<String> unknown = plan.difference().notes().places(Remark.NEW_UNKNOWN).stream()
                .map(ComparedPlace::path)
                .toList();
        if (!unknown.isEmpty() && !plan.intent().validation().skips(UNKNOWN_PROPERTY)) {
            reasons.add("is not deleted, since Azure may refuse to make it again with " + PlanText.some(unknown)
                    + ", which this API version does not know. Correct that, or skip the rule " + UNKNOWN_PROPERTY);
        }
        if (!plan.nodes().empties() && plan.nodes().occupants() > 0) {
            plan.nodes()
                    .shortfall()
                    .ifPresent(reason -> reasons.add("is not deleted, since the nodes could not come back: " + reason));
        }
    }

    private void nodes() {
        NodeChange<?> nodes = plan.nodes();
        String draining = "To empty it as its tasks end, and then scale it up again, use " + Remedy.DRAINING;
        if (nodes.empties()) {
            nodes.shortfall()
                    .ifPresent(reason -> reasons.add("is not drained, since the nodes could not come back: " + reason));
        } else if (plan.action() == Action.UPDATE && nodes.needsEmpty() && nodes.occupants() > 0) {
            reasons.add("has or awaits " + Wording.counted(nodes.occupants(), "node")
                    + ", and must have none to change " + pathsWith(Effect.NEEDS_EMPTY_POOL) + ". " + draining);
        } else if (plan.action() == Action.DELETE && nodes.occupants() > 0) {
            reasons.add("has or awaits " + Wording.counted(nodes.occupants(), "node")
                    + ". To let its tasks end before it is deleted, use " + Remedy.DRAINING);
        } else if (nodes.recycles()) {
            reasons.add("cannot have its nodes recycled without a drain. " + draining);
        } else if (nodes.shrinks()) {
            nodes.shortfall()
                    .ifPresent(reason -> reasons.add("is not shrunk, since its new nodes cannot be had: " + reason));
        }
    }

    private void losses() {
        Losses losses = Losses.of(plan);
        if (plan.nodes().mayDrain()) {
            losses.ofTasks().ifPresent(risk -> reasons.add("may lose tasks, which draining rules out. " + risk));
        }
        if (!losses.ofHidden().isEmpty() && !choices.has(Choices.Flag.ERASING)) {
            reasons.add("may lose what cannot be seen. " + String.join(" ", losses.ofHidden())
                    + " If nothing there is needed, use " + Remedy.ERASURE);
        }
    }

    private void rival() {
        if (plan.action() == Action.CREATE || plan.action() == Action.REPLACE) {
            plan.surroundings()
                    .rival()
                    .ifPresent(rival -> reasons.add("has the same "
                            + plan.intent().lifecycle().exclusiveField() + " as " + rival.id()
                            + ", and only one can. "
                            + (rival.isInSet()
                                    ? "Correct one of the two, or leave it out"
                                    : "Delete that one first, with " + Remedy.DELETING)));
        }
    }

    private void warnings() {
        if (plan.intent().validation().isStrict()) {
            plan.warnings().forEach(warning -> reasons.add("has a warning, which counts as an error. " + warning));
        }
    }

    private String pathsWith(Effect effect) {
        return PlanText.some(plan.difference().pathsWith(effect));
    }
}
