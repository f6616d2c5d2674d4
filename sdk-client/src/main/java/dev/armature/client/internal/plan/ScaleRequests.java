package dev.armature.client.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.armature.client.internal.compare.Comparison;
import dev.armature.client.internal.compare.FieldValues;
import dev.armature.client.internal.compare.Intent;
import dev.armature.core.ArmRequest;
import dev.armature.core.InputArgs;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.Validation;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.http.Requests;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.path.PathEdit;
import dev.armature.core.internal.planning.NodeControl;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The requests that take a plan's nodes away and bring them back, and change nothing else. */
public record ScaleRequests<R extends Resource>(ResourcePlan<R> plan, NodeControl control) {
    public static <R extends Resource> ScaleRequests<R> of(ResourcePlan<R> plan) {
        return new ScaleRequests<>(plan, plan.intent().lifecycle().nodes().orElseThrow());
    }

    public String field() {
        return control.names().scaleField();
    }

    public Duration longestWait() {
        return requireNonNull(intent().choices().longestDrain());
    }

    public ArmRequest<R> hold() {
        return action(control.names().holdAction());
    }

    public ArmRequest<R> stop() {
        return action(control.names().stopAction());
    }

    /** Shrinks the resource as its tasks end: to zero, or to the scale that was asked for. */
    public ArmRequest<R> drain() {
        return scale(intent().existing().id(), drainingArgs(), intent().validation());
    }

    /** The nodes that the drain leaves. */
    public long drainTarget() {
        return control.target(drainingArgs());
    }

    private ResourceArgs<R> drainingArgs() {
        return control.draining(plan.nodes().empties() ? control.emptied(plan.merged()) : plan.merged(), longestWait());
    }

    /** The scale that the resource had when the plan was made. The service took it once, whatever the rules say. */
    public ArmRequest<R> putBack() {
        return scale(intent().existing().id(), control.sparingTasks(Comparison.unchanged(intent())), Validation.off());
    }

    /** The scale that was asked for, on the resource that the plan leaves. */
    public ArmRequest<R> asAsked() {
        return scale(intent().target(), plan.nodes().sparingTasks(plan.merged()), intent().validation());
    }

    /** The arguments that a successor starts with: with one node, if its formula might ask for none. */
    Optional<ResourceArgs<R>> trial() {
        return plan.nodes().mayRunTasks() ? control.onTrial(plan.merged()) : Optional.empty();
    }

    /** Whether a successor that an earlier run made has, or is getting, the nodes that it is to show. */
    public boolean isProvenBy(R successor) {
        NodeControl.Status status = control.status(successor);
        // Arguments without a scale take the old resource's, which the earlier run may have set to zero.
        boolean anyNodesWillDo = trial().isPresent() || !intent().manages(field());
        boolean isAsAsked = trial().isEmpty() && status.target() == control.target(plan.merged());
        return status.failure().isEmpty() && (isAsAsked || (anyNodesWillDo && status.target() > 0));
    }

    /** The scale at which a successor shows that it can get nodes. */
    public ArmRequest<R> ofSuccessor() {
        return scale(intent().target(), control.sparingTasks(trial().orElseGet(plan::merged)), intent().validation());
    }

    private ArmRequest<R> scale(ResourceId id, ResourceArgs<R> args, Validation validation) {
        Property field = requireNonNull(intent().schema().find(field()));
        Model scale = FieldValues.withDefaults((Model) requireNonNull(field.valueIn(args)));
        Schema<? extends InputArgs> patch = requireNonNull(intent().lifecycle().patchFor(Set.of(field)));
        @Nullable Object[] values = patch.newValues();
        values[requireNonNull(patch.find(field())).slot()] = scale;
        return Requests.patch(intent().resourceClass(), id, patch.create(values, JsonObject.of(Map.of())), validation);
    }

    /** The plan for what is left to change once the resource is drained. Its ETag by then cannot be foreseen. */
    ResourcePlan<R> afterDrain() {
        Surroundings<R> around = plan.surroundings();
        Optional<NewerView<R>> newer =
                around.newer().map(view -> new NewerView<>(drained(view.whole()), view.settings()));
        return plan.with(intent().from(drained(intent().existing())).ignoring(List.of(field())))
                .with(around.withNewer(newer));
    }

    private R drained(R resource) {
        Class<R> type = intent().resourceClass();
        Schema<R> schema = Schema.of(type);
        Object scale = drainingArgs().asMap().get(field());
        R rescaled = new PathEdit(FieldPath.parse(schema, field()), scale).applyTo(resource, type);
        return new PathEdit(FieldPath.parse(schema, "etag"), null).applyTo(rescaled, type);
    }

    private ArmRequest<R> action(String verb) {
        return Requests.action(intent().resourceClass(), intent().existing().id(), verb);
    }

    private Intent<R> intent() {
        return plan.intent();
    }
}
