package dev.armature.client.internal.apply;

import dev.armature.client.TransportException;
import dev.armature.client.WaitTimeoutException;
import dev.armature.client.internal.Deadline;
import dev.armature.client.internal.SignIn;
import dev.armature.client.internal.compare.Intent;
import dev.armature.client.internal.compare.Lifecycle;
import dev.armature.client.internal.plan.PlanRequests;
import dev.armature.core.ArmRequest;
import dev.armature.core.Resource;
import dev.armature.core.ServiceException;
import dev.armature.core.internal.DurationText;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.http.Requests;
import dev.armature.core.internal.planning.NodeControl;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A resource while a plan is applied to it: what was last seen of it, and the waits around its writes. */
final class Watched<R extends Resource> {
    // A 409 may have a cause that no wait cures, such as a lock.
    private static final int MOST_CONFLICTS = 5;
    private static final Duration SHORTEST_STRETCH = Duration.ofSeconds(10);

    private final Site site;
    private final Journal journal;
    private final Intent<R> intent;
    private final ArmRequest<R> read;
    private R seen;
    private Optional<SignIn> needed = Optional.empty();

    /** Watches the intent's current resource. */
    Watched(Site site, Journal journal, Intent<R> intent) {
        this.site = site;
        this.journal = journal;
        this.intent = intent;
        seen = intent.existing();
        read = Requests.get(intent.resourceClass(), seen.id());
    }

    R seen() {
        return seen;
    }

    NodeControl.Status status() {
        return intent.lifecycle().status(seen).orElseThrow();
    }

    void report() {
        journal.report(intent.lifecycle().status(seen));
    }

    /** Reads it again, and tells whether it is there to stay. */
    boolean refresh() {
        return site.arm()
                .find(read)
                .map(this::see)
                .filter(now -> !Lifecycle.isBeingDeleted(now))
                .isPresent();
    }

    /** While this is on, each wait ends early if the sign-in is about to, so that there is time to undo the work. */
    void guardSignIn(boolean isOn) {
        needed = isOn ? site.signIn() : Optional.empty();
        requireSignIn();
    }

    private void requireSignIn() {
        if (needed.filter(SignIn::isRunningOut).isPresent()) {
            throw new TransportException(
                    "The sign-in is about to end and cannot be renewed, so the drain of " + intent.subject()
                            + " is called off. Sign in for longer than its tasks run",
                    null);
        }
    }

    void settle(Deadline deadline) {
        if (!intent.lifecycle().isSteady(seen)) {
            awaitSteady(deadline);
        }
    }

    void awaitSteady(Deadline deadline) {
        boolean hasNodes = intent.lifecycle().nodes().isPresent();
        await(intent.lifecycle()::isSteady, deadline, hasNodes ? "is still resizing" : "is still being provisioned");
    }

    void awaitNodes() {
        await(Readiness::hasItsNodes, site.pace().deadline(), "is not at its target");
    }

    /** Sends a write that only a steady resource takes. */
    void rescale(ArmRequest<R> request) {
        rescale(request, () -> {});
    }

    /** The check runs before each attempt, since a wait may bring in what others have written, with its ETag. */
    void rescale(ArmRequest<R> request, Runnable check) {
        write(true, now -> {
            check.run();
            return site.arm().send(PlanRequests.ifUnchanged(request, now));
        });
    }

    /** Makes an attempt at a write, and again once the resource is steady if the service says that it is busy. */
    void write(boolean needsSteady, UnaryOperator<R> attempt) {
        Deadline deadline = site.pace().deadline();
        if (needsSteady) {
            settle(deadline);
        }
        for (int conflicts = 1; ; conflicts++) {
            try {
                see(attempt.apply(seen));
                return;
            } catch (ServiceException e) {
                boolean mayPass =
                        e.status() == 409 && intent.lifecycle().nodes().isPresent();
                if (!mayPass || conflicts == MOST_CONFLICTS || !refresh()) {
                    throw e;
                }
                settle(deadline);
            }
        }
    }

    WaitTimeoutException overdue(String state, Deadline deadline, @Nullable Throwable cause) {
        String nodes = intent.lifecycle()
                .status(seen)
                .map(now -> ", with " + Wording.counted(now.nodes(), "node"))
                .orElse("");
        return new WaitTimeoutException(
                intent.subject() + " " + state + " after " + DurationText.of(deadline.timeout()) + nodes, cause, null);
    }

    private void await(Predicate<R> condition, Deadline deadline, String state) {
        while (true) {
            Duration left = deadline.left();
            Duration stretch = needed.map(signIn -> Collections.max(List.of(signIn.untilRenewal(), SHORTEST_STRETCH)))
                    .filter(untilRenewal -> untilRenewal.compareTo(left) < 0)
                    .orElse(left);
            try {
                see(site.arm().waitUntil(read, condition, stretch, this::see));
                return;
            } catch (WaitTimeoutException e) {
                if (stretch.equals(left)) {
                    throw overdue(state, deadline, e.getCause());
                }
                requireSignIn();
            }
        }
    }

    private R see(R resource) {
        seen = resource;
        report();
        return resource;
    }
}
