package dev.armature.client.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.armature.client.Plan.Action;
import dev.armature.client.internal.compare.Comparison;
import dev.armature.client.internal.compare.ComparisonNotes;
import dev.armature.client.internal.compare.ComparisonNotes.Remark;
import dev.armature.client.internal.compare.Contradictions;
import dev.armature.client.internal.compare.ErrorsAfterApply;
import dev.armature.client.internal.compare.Intent;
import dev.armature.core.ArmRequest;
import dev.armature.core.InputArgs;
import dev.armature.core.JsonObject;
import dev.armature.core.NoContent;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ValidationException;
import dev.armature.core.Violation;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.http.Requests;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The request that makes a plan's changes, validated.
 *
 * @param deleteFirst false where both resources can exist at once, so that nothing is lost if making the new one fails
 */
public record PlanRequests<R extends Resource>(ArmRequest<R> write, boolean deleteFirst) {
    static <R extends Resource> PlanRequests<R> of(ResourcePlan<R> plan) {
        Intent<R> intent = plan.intent();
        ComparisonNotes notes = plan.difference().notes();
        Contradictions.reason(notes).ifPresent(reason -> {
            throw plan.refusal("would never match this plan: " + reason);
        });
        Schema<? extends InputArgs> patch = plan.patch();
        List<String> gaps = notes.pathsSent(Remark.GAP, patch != null);
        if (intent.current() != null && !gaps.isEmpty()) {
            throw new IllegalStateException(
                    "The request must carry over a part of " + intent.existing().name() + " that lacks "
                            + PlanText.some(gaps) + ". Give that part in the arguments");
        }
        if (plan.action() == Action.CREATE) {
            return new PlanRequests<>(creation(plan, plan.merged()), false);
        }

        if (plan.action() == Action.UPDATE) {
            ArmRequest<R> write =
                    patch == null ? put(plan, plan.nodes().sparingTasks(plan.merged())) : patch(plan, patch);
            return new PlanRequests<>(ifUnchanged(write, intent.existing()), false);
        }

        Optional<String> held = intent.lifecycle().exclusiveValue(intent.existing());
        boolean rivals = held.isPresent() && held.equals(intent.lifecycle().exclusiveValue(plan.merged()));
        boolean sameAddress = intent.target().equals(intent.existing().id());
        return new PlanRequests<>(creation(plan, plan.merged()), sameAddress || rivals);
    }

    public static ArmRequest<NoContent> deletion(Intent<?> intent) {
        Resource old = intent.existing();
        return ifUnchanged(Requests.delete(intent.resourceClass(), old.id()), old);
    }

    public static <T> ArmRequest<T> ifUnchanged(ArmRequest<T> request, Resource asRead) {
        return request.ifMatch(asRead.etag().orElse("*"));
    }

    static <R extends Resource> ArmRequest<R> creation(ResourcePlan<R> plan, ResourceArgs<R> args) {
        return put(plan, args).ifAbsent();
    }

    private static <R extends Resource> ArmRequest<R> put(ResourcePlan<R> plan, ResourceArgs<R> args) {
        Intent<R> intent = plan.intent();
        return keepingNewerSettings(plan, Requests.put(intent.subscriptionId(), args, intent.validation()));
    }

    /** Each changed field goes whole: the service refuses some blocks in part. */
    private static <R extends Resource> ArmRequest<R> patch(ResourcePlan<R> plan, Schema<? extends InputArgs> schema) {
        Intent<R> basis = plan.difference().basis();
        Comparison.Result<R> compared = plan.difference().compared();
        // A patch's own rules cannot see the fields that it leaves out.
        List<Violation> errors = Stream.concat(
                        ErrorsAfterApply.of(basis, compared).introduced().stream(), ErrorsAfterApply.askedFor(basis))
                .distinct()
                .toList();
        if (!errors.isEmpty()) {
            throw new ValidationException(errors);
        }
        Comparison.Result<R> result = Comparison.forPatch(basis, compared.misfits());
        ResourceArgs<R> merged = plan.nodes().sparingTasks(result.merged());
        @Nullable Object[] values = schema.newValues();
        for (Property field : result.notes().changedFields()) {
            values[requireNonNull(schema.find(field.name())).slot()] = field.valueIn(merged);
        }
        InputArgs body = schema.create(values, JsonObject.of(Map.of()));
        return keepingNewerSettings(
                plan, Requests.patch(basis.resourceClass(), basis.existing().id(), body, basis.validation()));
    }

    private static <R extends Resource> ArmRequest<R> keepingNewerSettings(ResourcePlan<R> plan, ArmRequest<R> write) {
        return plan.difference().carriesNewer() && !plan.newerSettingsSent().isEmpty()
                ? write.withApiVersion(plan.intent().lifecycle().newest().apiVersion())
                : write;
    }
}
