package dev.armature.core.internal.planning;

import dev.armature.core.ArmRequest;
import dev.armature.core.JsonObject;
import dev.armature.core.Page;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.ServiceException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a plan must know to change a resource that runs tasks on nodes. The resource's service supplies it. */
public interface NodeControl {
    /**
     * How its nodes stand.
     *
     * @param surplus the nodes that are still to leave
     * @param isReady whether it is steady and has the nodes that it should have
     * @param failure what keeps a steady resource from its target
     */
    record Status(
            long nodes,
            long target,
            long surplus,
            boolean isSteady,
            boolean isReady,
            boolean scalesItself,
            Optional<ServiceException> failure) {}

    /** The field that says how many nodes to have, and the actions that end automatic scaling and a resize. */
    record Names(String scaleField, String holdAction, String stopAction) {}

    /**
     * The reads of a client.
     *
     * @param siblings the resources that have nodes under the parent in question
     */
    record Reads(
            Function<ArmRequest<JsonObject>, JsonObject> get,
            Function<ArmRequest<Page<JsonObject>>, Stream<JsonObject>> list,
            Supplier<List<? extends Resource>> siblings) {}

    Names names();

    Status status(Resource resource);

    /** If a resize has ended off its fixed target: the resource with the nodes that it has for that target. */
    <R extends Resource> Optional<R> withTargetAsReached(R resource);

    /** The fixed number of nodes that these arguments ask for; 0 if a formula decides. */
    long target(ResourceArgs<?> args);

    /** Whether the fixed scale of these arguments takes nodes away. */
    boolean shrinks(Resource resource, ResourceArgs<?> args);

    /** Whether their fixed scale raises the target of some kind of node. One that swaps kinds both shrinks and grows. */
    boolean grows(Resource resource, ResourceArgs<?> args);

    /** These arguments, with a scale of no nodes. */
    <R extends Resource> ResourceArgs<R> emptied(ResourceArgs<R> args);

    /** If a formula scales these arguments: the same with one node, which shows that nodes can be had. */
    <R extends Resource> Optional<ResourceArgs<R>> onTrial(ResourceArgs<R> args);

    /** If a formula scales these arguments: the same with the nodes that the resource has. */
    <R extends Resource> Optional<ResourceArgs<R>> atSizeOf(Resource resource, ResourceArgs<R> args);

    /** These arguments, with a fixed scale that lets running tasks finish unless they say otherwise. */
    <R extends Resource> ResourceArgs<R> sparingTasks(ResourceArgs<R> args);

    /** The same, whatever they say. */
    <R extends Resource> ResourceArgs<R> alwaysSparingTasks(ResourceArgs<R> args);

    /** The same, and with this long for the tasks to end. */
    <R extends Resource> ResourceArgs<R> draining(ResourceArgs<R> args, Duration longestWait);

    /** Why the scale of these arguments may take nodes away from under their tasks, if it may. */
    Optional<String> riskToTasks(Resource resource, ResourceArgs<?> args);

    /** Reads what nodes the resources under a parent can get. */
    Capacity capacity(ResourceId parent, String apiVersion, Reads reads);
}
