package dev.armature.client.internal.apply;

import dev.armature.client.internal.Deadline;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.client.internal.plan.ScaleRequests;
import dev.armature.core.Resource;
import dev.armature.core.ServiceException;
import dev.armature.core.internal.planning.NodeControl;
import java.util.Optional;
import java.util.function.LongPredicate;

/** Takes a resource's nodes away without killing its tasks, and gives it its old scale back if the plan then fails. */
final class Drain<R extends Resource> {
    private final Site site;
    private final ResourcePlan<R> plan;
    private final Watched<R> resource;
    private final ScaleRequests<R> scale;
    private final long target;

    /** Tells whether a fixed target, other than the drain's own, may have come of turning the formula off. */
    private LongPredicate mayBeHeldAt = nodes -> false;

    private boolean isShrinking;

    Drain(Site site, ResourcePlan<R> plan, Watched<R> resource) {
        this.site = site;
        this.plan = plan;
        this.resource = resource;
        scale = ScaleRequests.of(plan);
        target = scale.drainTarget();
    }

    String scaleField() {
        return scale.field();
    }

    void hold() {
        resource.guardSignIn(true);
        // This request takes no ETag, so look once more for a scale that someone else has set.
        resource.refresh();
        resource.write(false, now -> {
            requireNotOverruled();
            mayBeHeldAt = nodes -> true;
            return site.arm().send(scale.hold());
        });
        // Azure may answer with a resize under way.
        resource.settle(site.pace().deadline());
        long held = resource.status().target();
        mayBeHeldAt = nodes -> nodes == held;
    }

    void shrink() {
        resource.guardSignIn(true);
        if (resource.status().isSteady() || resource.status().target() != target) {
            sendShrink();
        }
        isShrinking = true;
        Deadline deadline = site.pace().deadline(scale.longestWait());
        while (!awaitShrunk(deadline)) {
            // The resize timed out, or was stopped. It may also fail at once, so do not hurry.
            deadline.pause(site.pace().pollInterval(), plan.intent().subject());
            if (deadline.hasPassed()) {
                throw resource.overdue("still runs tasks", deadline, null);
            }
            sendShrink();
        }
    }

    private void sendShrink() {
        resource.rescale(scale.drain(), this::requireNotOverruled);
    }

    private boolean awaitShrunk(Deadline deadline) {
        resource.awaitSteady(deadline);
        requireNotOverruled();
        return resource.status().surplus() == 0;
    }

    /**
     * Sends the old scale, and tells whether it did. It does not if the resource is gone, or someone else has scaled it.
     *
     * @param mayBeOnItsWay whether a write of the drain's got no answer. The old scale is then sent even if it still
     *     stands, so that the ETag changes and the service refuses that write if it arrives late
     */
    boolean putBack(boolean mayBeOnItsWay) {
        resource.guardSignIn(false);
        if (oldScale().isEmpty() || !resource.refresh()) {
            return false;
        }
        if (hasOldScale() ? !mayBeOnItsWay : isOverruled()) {
            return false;
        }
        try {
            resource.write(
                    false,
                    now -> resource.status().isSteady() ? now : site.arm().send(scale.stop()));
            resource.rescale(scale.putBack());
            return true;
        } catch (ServiceException e) {
            if (e.status() == 412 && mayBeOnItsWay) {
                return putBack(false);
            }
            throw e;
        }
    }

    private void requireNotOverruled() {
        if (isOverruled()) {
            throw plan.refusal("was given another scale by someone else, so it is not drained");
        }
    }

    /** Whether the resource has a scale that the plan did not see, and that this drain did not give it. */
    private boolean isOverruled() {
        NodeControl.Status now = resource.status();
        if (!now.scalesItself() && now.target() == target) {
            return false;
        }
        boolean isHeld = !now.scalesItself() && mayBeHeldAt.test(now.target());
        return isShrinking || !(hasOldScale() || isHeld);
    }

    private boolean hasOldScale() {
        return resource.seen().get(scale.field()).equals(oldScale());
    }

    private Optional<Object> oldScale() {
        return plan.intent().existing().get(scale.field());
    }
}
