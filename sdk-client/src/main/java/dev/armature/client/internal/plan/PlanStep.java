package dev.armature.client.internal.plan;

import dev.armature.core.ArmRequest;
import dev.armature.core.internal.Wording;
import org.jspecify.annotations.Nullable;

/**
 * One step of a plan.
 *
 * @param request what it sends, as far as that can be foreseen; null if it only waits
 */
public record PlanStep(
        Task task, String description, @Nullable ArmRequest<?> request) {
    /** What a step does. */
    public enum Task {
        SETTLE("Wait until %s is steady"),
        HOLD("Turn off the autoscaling of %s"),
        DRAIN("Shrink %s to %s as its running tasks end, within %s"),
        CHANGE("Change %s"),
        RESCALE("Give %s the scale that was asked for"),
        CREATE("Create %s"),
        /** A successor shows that it can get nodes, before the old resource is touched. */
        PROVE("Wait until %s has %s"),
        DELETE("Delete %s"),
        AWAIT_DELETION("Wait until the old %s is gone"),
        FILL("Wait until %s has its nodes");

        private final String wording;

        Task(String wording) {
            this.wording = wording;
        }

        PlanStep step(@Nullable ArmRequest<?> request, Object... words) {
            return new PlanStep(this, Wording.escaped(wording.formatted(words)), request);
        }
    }
}
