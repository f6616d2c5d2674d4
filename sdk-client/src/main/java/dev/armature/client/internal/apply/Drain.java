package dev.armature.client.internal.apply;

import dev.armature.client.internal.Deadline;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.client.internal.plan.ScaleRequests;
import dev.armature.core.Resource;
import dev.armature.core.ServiceException;
import dev.armature.core.internal.planning.NodeControl;
import java.util.Optional;

/** Takes a resource's nodes away without killing its tasks, and gives it its old scale back if the plan then fails. */
final class Drain<R extends Resource> {
    private final Site site;
    private final ResourcePlan<R> plan;
    private final Watched<R> resource;
    private final ScaleRequests<R> scale;
    private final long target;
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
        resource.write(false, now -> site.arm().send(scale.hold()));
    }

    void shrink() {
        resource.guardSignIn(true);
        if (resource.status().isSteady() || resource.status().target() != target) {
            resource.rescale(scale.drain());
        }
        isShrinking = true;
        Deadline deadline = site.pace().deadline(scale.longestWait());
        while (!awaitShrunk(deadline)) {
            // The resize timed out, or was stopped. It may also fail at once, so do not hurry.
            deadline.pause(site.pace().pollInterval(), plan.intent().subject());
            if (deadline.hasPassed()) {
                throw resource.overdue("still runs tasks", deadline, null);
            }
            resource.rescale(scale.drain());
        }
    }

    private boolean awaitShrunk(Deadline deadline) {
        resource.awaitSteady(deadline);
        if (isOverruled()) {
            throw plan.refusal("was given another scale while it was being drained");
        }
        return resource.status().surplus() == 0;
    }

    /**
     * Tells whether the old scale was sent. It is not if the resource is gone, or has the scale that someone wants.
     *
     * @param mayBeOnItsWay whether a write that got no answer may yet arrive, which a new ETag rules out
     */
    boolean putBack(boolean mayBeOnItsWay) {
        resource.guardSignIn(false);
        Optional<Object> old = plan.intent().existing().get(scale.field());
        if (old.isEmpty() || !resource.refresh()) {
            return false;
        }
        boolean isUntouched = resource.seen().get(scale.field()).equals(old);
        if (isUntouched ? !mayBeOnItsWay : isOverruled()) {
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

    private boolean isOverruled() {
        NodeControl.Status now = resource.status();
        // Until the shrink is answered, only an autoscaling resource can have been given a fixed size by this drain.
        boolean mayBeHeld =
                !isShrinking && scale.control().status(plan.intent().existing()).scalesItself();
        return now.scalesItself() || (now.target() != target && !mayBeHeld);
    }
}
