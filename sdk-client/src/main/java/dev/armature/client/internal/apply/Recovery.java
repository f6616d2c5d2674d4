package dev.armature.client.internal.apply;

import dev.armature.client.OutcomeUnknownException;
import dev.armature.client.PlanRefusedException;
import dev.armature.client.WaitTimeoutException;
import dev.armature.client.internal.compare.Intent;
import dev.armature.client.internal.plan.PlanStep.Task;
import dev.armature.client.internal.plan.Remedy;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.core.ArmException;
import dev.armature.core.ServiceException;
import java.util.List;
import java.util.Optional;

/** Undoes the drain of a plan that has failed, if it can, and says how things stand. */
record Recovery(
        ResourcePlan<?> plan,
        Journal journal,
        Optional<? extends Drain<?>> drain,
        Optional<? extends Watched<?>> result) {
    private static final String SAME_PLAN = "Once the cause is gone, applying the same plan again finishes the work";
    private static final String NEW_PLAN = "Once the cause is gone, planning and applying again finishes the work";

    /** Undoes the drain, and gives the exception to throw. */
    ArmException after(ArmException failure) {
        String outlook = undo(failure);
        Optional<String> advice = advice(failure);
        if (journal.hasOneStep()) {
            return advice.map(words -> Retelling.of(failure, words)).orElse(failure);
        }
        return Retelling.of(
                failure,
                journal.account() + " " + advice.map(words -> words + ". ").orElse("") + outlook);
    }

    /** Undoes the drain, and says how to go on. */
    String undo(Throwable failure) {
        List<Task> taken = journal.taken();
        String subject = plan.intent().subject();
        int deleting = taken.indexOf(Task.DELETE);
        if (deleting >= 0 && deleting < taken.size() - 1) {
            return present() == Task.CREATE ? subject + " is gone. " + SAME_PLAN : NEW_PLAN;
        }
        boolean refused = failure instanceof PlanRefusedException
                || (failure instanceof ServiceException e && e.status() / 100 == 4);
        String outlook = deleting < 0 || refused ? NEW_PLAN : subject + " may be gone. " + SAME_PLAN;
        if (present() == Task.FILL || (!taken.contains(Task.HOLD) && !taken.contains(Task.DRAIN))) {
            return outlook;
        }
        // With the flag set, no request would go out.
        boolean isInterrupted = Thread.interrupted();
        try {
            boolean isPutBack = drain.orElseThrow().putBack(failure instanceof OutcomeUnknownException);
            return isPutBack ? "Its old scale was put back. " + NEW_PLAN : outlook;
        } catch (ArmException e) {
            return "Its old scale could not be put back, so it may be left with no nodes: " + e.getMessage() + ". "
                    + outlook;
        } finally {
            if (isInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Optional<String> advice(ArmException failure) {
        Intent<?> intent = plan.intent();
        String exclusive = intent.lifecycle().exclusiveField();
        if (present() == Task.CREATE
                && !exclusive.isEmpty()
                && failure instanceof ServiceException e
                && e.status() == 409) {
            return Optional.of(
                    "Another " + intent.resourceClass().getSimpleName() + ", under another parent, may have the same "
                            + exclusive + ", and only one can. Delete that one first, with "
                            + Remedy.DELETING);
        }
        boolean ranOutOfTime = failure instanceof WaitTimeoutException || failure instanceof ServiceException;
        if (present() == Task.FILL
                && ranOutOfTime
                && result.orElseThrow().status().surplus() > 0) {
            return Optional.of("To wait longer for its tasks, use " + Remedy.DRAINING);
        }
        return Optional.empty();
    }

    private Task present() {
        return journal.taken().get(journal.taken().size() - 1);
    }
}
