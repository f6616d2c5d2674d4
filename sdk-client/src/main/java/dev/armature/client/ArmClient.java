package dev.armature.client;

import dev.armature.client.internal.apply.Readiness;
import dev.armature.client.internal.apply.Survey;
import dev.armature.client.internal.compare.Intent;
import dev.armature.core.ArmRequest;
import dev.armature.core.Desired;
import dev.armature.core.HasNodes;
import dev.armature.core.Page;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Secret;
import dev.armature.core.ServiceException;
import dev.armature.core.Validation;
import dev.armature.core.ValidationException;
import dev.armature.core.WritableResource;
import dev.armature.core.internal.planning.DesiredResource;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Sends requests to Azure Resource Manager. One client serves many threads, and needs no closing.
 *
 * <p>Calls block. A refusal is a {@link ServiceException}, no answer a {@link TransportException}, and a write that may
 * have happened an {@link OutcomeUnknownException}. An interrupt ends a call with one of the last two, and the thread
 * keeps its flag.
 *
 * <p>This is an interface so that tests can mock it, and programs can wrap it.
 */
public interface ArmClient {
    /** A builder that starts at the public cloud. */
    static ArmClientBuilder builder() {
        return new ArmClientBuilder();
    }

    /**
     * Sends a request and gives its result, once any long-running operation is over.
     *
     * @throws WaitTimeoutException if the operation outlasts the client's {@linkplain ArmClientBuilder#timeout time-out}
     */
    <T> T send(ArmRequest<T> request);

    /**
     * Sends a read, and gives empty if the resource is not there. A 404 for the subscription itself, or for the API
     * version, is still thrown.
     *
     * @throws IllegalArgumentException if the request is a write
     */
    <T> Optional<T> find(ArmRequest<T> request);

    /** The items of every page. A page is fetched only when the stream needs it, so that is also when it may throw. */
    <T> Stream<T> list(ArmRequest<Page<T>> request);

    /** Sends a request, and returns as soon as the service has taken it. */
    <T> Operation<T> begin(ArmRequest<T> request);

    /**
     * Takes up an operation that was begun earlier, in this process or another. The write is not sent again.
     *
     * @param request the request that began it; its method and path must match, and its body does not matter
     * @throws IllegalArgumentException if the token is damaged, or is for another request or endpoint
     */
    <T> Operation<T> resume(ArmRequest<T> request, Secret token);

    /**
     * Repeats a read until its result meets a condition, and gives that result. The first read is made at once.
     *
     * @throws WaitTimeoutException if the time runs out first
     * @throws IllegalArgumentException if the request is a write
     */
    default <T> T waitUntil(ArmRequest<T> request, Predicate<? super T> condition, Duration timeout) {
        return waitUntil(request, condition, timeout, result -> {});
    }

    /** Does as {@link #waitUntil(ArmRequest, Predicate, Duration)}, and shows each result to a listener, the last too. */
    <T> T waitUntil(
            ArmRequest<T> request, Predicate<? super T> condition, Duration timeout, Consumer<? super T> listener);

    /**
     * Repeats the read of a pool until it is steady and has its nodes, and gives it.
     *
     * @throws ServiceException as soon as a resize has left it short, as a quota does; the code is that error's
     * @throws WaitTimeoutException if the time runs out first
     * @throws IllegalArgumentException if the request is a write
     */
    default <R extends Resource & HasNodes> R waitUntilReady(ArmRequest<R> request, Duration timeout) {
        return waitUntil(request, Readiness::hasItsNodes, timeout);
    }

    /** Fetches the resource that these arguments describe, and plans how to make or change it. It writes nothing. */
    default <R extends Resource> Plan<R> plan(String subscriptionId, ResourceArgs<R> desired) {
        return plan(subscriptionId, desired, Validation.on());
    }

    /** Does as {@link #plan(String, ResourceArgs)}, with a plan that is checked by only some of the rules. */
    default <R extends Resource> Plan<R> plan(String subscriptionId, ResourceArgs<R> desired, Validation validation) {
        return new Plan<>(Survey.planOne(this, subscriptionId, desired, validation));
    }

    /**
     * Fetches the resources that these arguments describe, by lists or side by side, and plans them as one change. It writes
     * nothing.
     *
     * @throws IllegalArgumentException if two are for the same resource
     */
    default PlanSet plan(String subscriptionId, List<? extends ResourceArgs<?>> desired) {
        return plan(subscriptionId, desired, Validation.on());
    }

    /** Does as {@link #plan(String, List)}, with plans that are checked by only some of the rules. */
    default PlanSet plan(String subscriptionId, List<? extends ResourceArgs<?>> desired, Validation validation) {
        return PlanSet.of(Survey.plan(
                this,
                desired.stream()
                        .<Intent<?>>map(args -> Intent.toCreate(subscriptionId, args, validation))
                        .toList()));
    }

    /**
     * Does as {@link #plan(String, List, Validation)} for what files define, in any subscriptions. Secure values are masked,
     * and a secret that has no value is not compared.
     */
    default PlanSet plan(List<? extends Desired> desired, Validation validation) {
        return PlanSet.of(Survey.plan(
                this,
                desired.stream()
                        .<Intent<?>>map(one -> Intent.of((DesiredResource) one, validation))
                        .toList()));
    }

    /**
     * Plans to delete these resources, as they were read, and lists what goes with each. It writes nothing. A pool that has
     * nodes can be deleted only with {@link PlanSet#draining}.
     */
    default PlanSet planDeletion(List<? extends WritableResource<?>> resources) {
        return PlanSet.of(Survey.planDeletion(this, resources));
    }

    /**
     * Carries a plan out as a {@linkplain #apply(PlanSet) set} of one, and gives the resource. It does not wait for nodes to
     * come or go, except in a drain. A plan with nothing to do gives the resource that it was made from.
     */
    default <R extends Resource> R apply(Plan<R> plan) {
        return apply(plan, step -> {});
    }

    /** Does as {@link #apply(Plan)}, with a listener as for {@link #apply(PlanSet, Consumer)}. */
    default <R extends Resource> R apply(Plan<R> plan, Consumer<? super ApplyStep> listener) {
        List<Resource> applied = apply(PlanSet.of(List.of(plan)).withoutWaiting(), listener);
        return plan.inner().intent().resourceClass().cast(applied.get(0));
    }

    /**
     * Carries plans out, waits for the pools' nodes, and gives the resources in the order of {@link PlanSet#plans()}: a deleted one as it was last seen.
     * Parents are written first, up to ten resources at a time, and pools lose their nodes one at a time.
     *
     * <p>After a failure nothing new is begun, and the exception's message tells what was done, what failed and what was
     * not begun. A drain that fails, is interrupted or outlasts the sign-in has its pool's old scale put back.
     *
     * @throws ValidationException if a request breaks a rule; all are checked before any is sent
     * @throws PlanRefusedException if more would change than the plans list, or a plan would destroy what it was not
     *     allowed to
     */
    default List<Resource> apply(PlanSet plans) {
        return apply(plans, step -> {});
    }

    /**
     * Does as {@link #apply(PlanSet)}, and tells a listener of each step and of each change in the node counts: one at a
     * time, but from any thread. An exception from the listener stops the work, as a failure does.
     *
     * <p>Every other {@code apply} calls this one. A wrapper passes it on, and so keeps the client's time-out, span, API
     * versions and sign-in.
     */
    List<Resource> apply(PlanSet plans, Consumer<? super ApplyStep> listener);
}
