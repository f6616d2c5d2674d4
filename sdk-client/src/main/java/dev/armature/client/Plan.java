package dev.armature.client;

import dev.armature.client.internal.compare.Choices.Flag;
import dev.armature.client.internal.compare.Intent;
import dev.armature.client.internal.plan.PlanText;
import dev.armature.client.internal.plan.Refusals;
import dev.armature.client.internal.plan.ResourcePlan;
import dev.armature.core.ArmRequest;
import dev.armature.core.JsonReport;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.internal.json.ReportJson;
import java.time.Duration;
import java.util.List;

/**
 * What it takes to bring a resource to the state that you want. Making a plan sends nothing: print it, then give it to
 * {@link ArmClient#apply}.
 *
 * <p>The arguments are the whole intent, so what they lack is removed. Differences that mean nothing to the service, such
 * as letter case or a default that it filled in, are no change. A plan is immutable.
 *
 * @param <R> the resource
 */
public final class Plan<R extends Resource> implements JsonReport {
    /** What a plan does. */
    public enum Action {
        /** The resource is as wanted, and nothing is sent. */
        NONE,
        /** The resource does not exist yet. */
        CREATE,
        /** The resource is changed, and stays. */
        UPDATE,
        /** The resource is deleted, with everything under it, and made anew. */
        REPLACE,
        /** The resource is deleted, with everything under it. Only {@link ArmClient#planDeletion} gives this. */
        DELETE
    }

    private final ResourcePlan<R> plan;

    Plan(ResourcePlan<R> plan) {
        this.plan = plan;
    }

    /** The plan that turns a resource into what these arguments describe. */
    public static <R extends Resource> Plan<R> between(R current, ResourceArgs<R> desired) {
        return between(current, desired, Validation.on());
    }

    /** The plan that turns a resource into what these arguments describe, checked by only some of the rules. */
    public static <R extends Resource> Plan<R> between(R current, ResourceArgs<R> desired, Validation validation) {
        return new Plan<>(ResourcePlan.of(Intent.toChange(current, desired, validation)));
    }

    /** The plan that makes a new resource. */
    public static <R extends Resource> Plan<R> create(String subscriptionId, ResourceArgs<R> desired) {
        return create(subscriptionId, desired, Validation.on());
    }

    /** The plan that makes a new resource, checked by only some of the rules. */
    public static <R extends Resource> Plan<R> create(
            String subscriptionId, ResourceArgs<R> desired, Validation validation) {
        return new Plan<>(ResourcePlan.of(Intent.toCreate(subscriptionId, desired, validation)));
    }

    /**
     * This plan, leaving as they are the parts that something else manages. A new resource still gets them.
     *
     * <p>Paths are those of {@link Change#path()}. A list's item may also be picked by its name, as in {@code
     * metadata["owner"]}, and all items by {@code [*]}. A name is safer than an index, which counts in the resource's
     * list. A block or item that the plan adds comes whole, and its ignored parts are listed too.
     *
     * @throws IllegalArgumentException if a path is malformed, or names a field that the arguments lack
     */
    public Plan<R> ignoring(String... paths) {
        return with(plan.intent().ignoring(List.of(paths)));
    }

    /**
     * This plan, counting the secrets at or under these paths as changed, so that they are sent again. Paths are as for
     * {@link #ignoring}.
     *
     * @throws IllegalArgumentException if a path is malformed, or leads to nothing that can hold a secret
     */
    public Plan<R> resending(String... paths) {
        return with(plan.intent().resending(List.of(paths)));
    }

    /**
     * The same plan, with the values at these paths masked in its changes, as those of secrets are. It is for a secret
     * in a plain field, such as a token in a command line.
     *
     * @throws IllegalArgumentException if a path is not one of the arguments' class
     */
    public Plan<R> masking(String... paths) {
        return with(plan.intent().masking(List.of(paths)));
    }

    /**
     * The paths of the secrets that a file was given no value for, and that a request must hold. A plan that has any cannot
     * be applied.
     *
     * @throws ValidationException as {@link #requests()} does
     */
    public List<String> missingSecrets() {
        return plan.missingSecrets();
    }

    /**
     * This plan, showing what a log masks: command lines, environment values, unknown properties and credentials in URLs.
     * A {@code Secret}, protected settings and what is {@linkplain #masking masked} stay hidden.
     */
    public Plan<R> revealing() {
        return with(plan.intent().with(Flag.REVEALING));
    }

    /** This plan, with leave to delete the resource if it has to be replaced. {@link ArmClient#apply} needs that. */
    public Plan<R> allowingReplacement() {
        return with(plan.intent().with(Flag.REPLACING));
    }

    /**
     * This plan, with leave to send a write that may lose what cannot be seen: a secret that the arguments lack, or a
     * property that their API version does not know. {@link #warnings()} names each.
     */
    public Plan<R> allowingErasure() {
        return with(plan.intent().with(Flag.ERASING));
    }

    /**
     * This plan, letting a pool's running tasks finish. For a change that needs an empty pool, or a replacement, {@link
     * ArmClient#apply} then shrinks the pool to zero as its tasks end, does the work, and scales it as the arguments say.
     * If that fails, the old scale is put back. A plain shrink is waited for in the same way. No task is killed,
     * whatever the arguments say.
     *
     * @param longestWait how long to wait for the running tasks
     */
    public Plan<R> draining(Duration longestWait) {
        return with(plan.intent().choosing(choices -> choices.draining(longestWait)));
    }

    /**
     * This plan, also {@linkplain #draining draining} a pool for a change that its present nodes would not get, such as a
     * new start task, package or identity.
     */
    public Plan<R> recycling() {
        return with(plan.intent().with(Flag.RECYCLING));
    }

    /**
     * The id that the resource has once the plan is applied.
     *
     * @throws IllegalStateException if the plan was made from a fragment with no id, or from arguments with no name
     */
    public ResourceId id() {
        return plan.intent().target();
    }

    /** What this plan does. */
    public Action action() {
        return plan.action();
    }

    /** What differs, in the order of the fields. For a new resource, that is what its arguments set. */
    public List<Change> changes() {
        return plan.shownChanges().stream().map(Change::new).toList();
    }

    /** The paths of the arguments' secrets that could not be compared, because the service withholds them. */
    public List<String> uncomparedSecrets() {
        return plan.uncomparedSecrets();
    }

    /**
     * The paths of the resource's values that the arguments do not give, and that stay all the same: a disk size left to
     * the service, say, or a property that this API version does not know. What you ignore yourself is not listed.
     */
    public List<String> unmanaged() {
        return plan.unmanaged();
    }

    /** What to know before applying this plan, such as a secret that it may erase. The wording may change. */
    public List<String> warnings() {
        return plan.warnings();
    }

    /**
     * The requests that carry this plan out, in order. Sending them yourself skips the guards and waits of {@link ArmClient#apply}.
     *
     * @throws ValidationException if what would be sent breaks a rule, or needs a secret that is unknown
     * @throws PlanRefusedException if the resource would never come to match the plan, or a drain has no scale to return to
     * @throws IllegalStateException if the current resource is a fragment that lacks something the requests need
     */
    public List<ArmRequest<?>> requests() {
        Refusals.requireSecrets(plan);
        return plan.requests();
    }

    /** A diff for people, with secrets masked. The layout may change. */
    @Override
    public String toString() {
        return PlanText.of(plan);
    }

    /** The resource, the action, the changes, the warnings and what is not compared. */
    @Override
    public String toJson() {
        return new ReportJson()
                .put("resource", plan.intent().subject())
                .put("id", PlanText.findId(plan))
                .put("action", action())
                .put("changes", changes())
                .put("alsoDeleted", plan.alsoDeleted())
                .put("warnings", warnings())
                .put("uncomparedSecrets", uncomparedSecrets())
                .put("unmanaged", unmanaged())
                .text();
    }

    ResourcePlan<R> inner() {
        return plan;
    }

    Plan<R> with(Intent<R> intent) {
        return new Plan<>(plan.with(intent));
    }
}
