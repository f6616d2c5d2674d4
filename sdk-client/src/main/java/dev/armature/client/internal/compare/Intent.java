package dev.armature.client.internal.compare;

import static java.util.Objects.requireNonNull;

import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.Validation;
import dev.armature.core.WritableResource;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.StatedValues;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.planning.DesiredResource;
import dev.armature.core.internal.rules.Validator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What is there, and what is wanted. There is either a current resource or a subscription to make one in. */
public record Intent<R extends Resource>(
        @Nullable R current, @Nullable String newIn, ResourceArgs<R> desired, Validation validation, Choices choices) {
    public Intent {
        requireNonNull(desired, "desired");
        requireNonNull(validation, "validation");
    }

    public static <R extends Resource> Intent<R> toCreate(
            String subscriptionId, ResourceArgs<R> desired, Validation validation) {
        return new Intent<>(null, requireNonNull(subscriptionId, "subscriptionId"), desired, validation, Choices.NONE);
    }

    public static <R extends Resource> Intent<R> toChange(R current, ResourceArgs<R> desired, Validation validation) {
        return new Intent<>(requireNonNull(current, "current"), null, desired, validation, Choices.NONE);
    }

    @SuppressWarnings("unchecked") // A resource's arguments are those of its own class.
    public static <R extends WritableResource<?>> Intent<R> toDelete(R current) {
        return toChange(current, (ResourceArgs<R>) current.toArgs(), Validation.off())
                .with(Choices.Flag.DELETING);
    }

    public boolean isToDelete() {
        return choices.has(Choices.Flag.DELETING);
    }

    public static Intent<?> of(DesiredResource desired, Validation validation) {
        Intent<?> intent = toCreate(desired.subscriptionId(), desired.args(), validation)
                .masking(desired.masked())
                .withholding(desired.unsupplied())
                .ignoring(desired.ignored());
        return desired.isOnlyIfAbsent() ? intent.with(Choices.Flag.ONLY_IF_ABSENT) : intent;
    }

    /** This intent, doing without the secrets at these paths, whatever the arguments have there. */
    public Intent<R> withholding(List<String> paths) {
        ResourceArgs<R> args = desired;
        List<String> spelt = new ArrayList<>();
        for (String text : paths) {
            FieldPath path = FieldPath.parse(schema(), text);
            args = Unsupplied.at(path, args);
            spelt.add(path.toString());
        }
        return new Intent<>(current, newIn, args, Validator.exceptAt(validation, spelt), choices.withholding(spelt));
    }

    public Intent<R> choosing(UnaryOperator<Choices> change) {
        return new Intent<>(current, newIn, desired, validation, change.apply(choices));
    }

    public Intent<R> with(Choices.Flag flag) {
        return choosing(chosen -> chosen.with(flag));
    }

    public Intent<R> ignoring(List<String> paths) {
        paths.forEach(path -> FieldPath.parse(schema(), path));
        return choosing(chosen -> chosen.ignoring(paths));
    }

    public Intent<R> resending(List<String> paths) {
        for (String path : paths) {
            if (!FieldValues.canBeSecret(FieldPath.parse(schema(), path))) {
                throw new IllegalArgumentException(
                        "Cannot resend " + Wording.quote(path) + ": no secret can stand there");
            }
        }
        return choosing(chosen -> chosen.resending(paths));
    }

    public Intent<R> masking(List<String> paths) {
        List<String> spelt = paths.stream()
                .map(path -> FieldPath.parse(schema(), path).toString())
                .toList();
        return choosing(chosen -> chosen.masking(spelt));
    }

    /** The same intent, for the resource as it is at another time. */
    public Intent<R> from(R other) {
        return new Intent<>(other, null, desired, validation, choices);
    }

    /** The same intent, as if there were no resource. */
    public Intent<R> fromNothing() {
        return new Intent<>(null, subscriptionId(), desired, validation, choices);
    }

    /** Whether the arguments have a secret at this path, or a value that is masked like one. */
    public boolean hidesValueAt(String path) {
        try {
            Property field = FieldPath.parse(schema(), path).property();
            return desired.get(path).isPresent()
                    && (choices.masked().contains(path) || (field != null && field.isSecret()));
        } catch (IllegalArgumentException noSuchPath) {
            return false;
        }
    }

    /** Whether the resource is there, and is wanted only where it is not. */
    boolean leavesAlone() {
        return current != null && choices.has(Choices.Flag.ONLY_IF_ABSENT);
    }

    /** Whether the arguments give a field, and none of it is ignored. */
    public boolean manages(String field) {
        Selection ignored = Selection.of(schema(), choices.ignored()).field(field);
        return StatedValues.isSet(desired, field) && !ignored.isWhole() && !ignored.reachesBelow() && !leavesAlone();
    }

    public R existing() {
        return requireNonNull(current);
    }

    public String subscriptionId() {
        return newIn != null ? newIn : existing().id().subscriptionId();
    }

    /** The id that the resource is to have. Arguments with no name of their own keep the resource's. */
    public ResourceId target() {
        return current != null && nameInArguments() == null ? current.id() : desired.id(subscriptionId());
    }

    /** The resource's class and name. */
    public String subject() {
        Object name = Optional.ofNullable(current)
                .flatMap(resource -> resource.get("name"))
                .orElseGet(() -> Objects.toString(nameInArguments(), "(unnamed)"));
        return Wording.escaped(resourceClass().getSimpleName() + " " + name);
    }

    private @Nullable Object nameInArguments() {
        List<Property> address = schema().address();
        return address.get(address.size() - 1).valueIn(desired);
    }

    @SuppressWarnings("unchecked") // It is read from the type argument of ResourceArgs<R>.
    public Class<R> resourceClass() {
        return (Class<R>) schema().resourceClass();
    }

    public Schema<?> schema() {
        return Schema.of(desired);
    }

    public Lifecycle lifecycle() {
        return Lifecycle.of(schema().type());
    }
}
