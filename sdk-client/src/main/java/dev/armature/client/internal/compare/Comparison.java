package dev.armature.client.internal.compare;

import dev.armature.client.Change.Effect;
import dev.armature.client.internal.compare.ComparisonNotes.Remark;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.Addresses;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.StatedValues;
import dev.armature.core.internal.marks.ArgsMarks.CopyOf;
import dev.armature.core.internal.marks.ArgsMarks.SentIfEmpty;
import dev.armature.core.internal.marks.ChangeMarks.CreateOnly;
import dev.armature.core.internal.marks.ChangeMarks.NeedsEmpty;
import dev.armature.core.internal.marks.ChangeMarks.RemovedByEmptyPatch;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.KeptIfUnset;
import dev.armature.core.internal.marks.ComparisonMarks.OneOf;
import dev.armature.core.internal.marks.WireMarks.WriteOnly;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Walks a resource and its arguments side by side, steered by the arguments' marks. Each step notes what differs and
 * returns what to send there: the arguments' value, or the resource's where the plan leaves it alone.
 */
public final class Comparison {
    /** What was found, and the arguments that bring it about and lose nothing else. */
    public record Result<R extends Resource>(ComparisonNotes notes, ResourceArgs<R> merged, Misfits misfits) {}

    /**
     * The paths of values that would be carried over from the resource, but break a rule. Users cannot unset these.
     *
     * @param removed those that the plan's changes rule out; the others are just not sent
     */
    public record Misfits(Set<String> all, Set<String> removed) {
        static final Misfits NONE = new Misfits(Set.of(), Set.of());
    }

    private final ComparisonNotes found = new ComparisonNotes();
    private final ListComparison lists = new ListComparison(found, this::fields);
    private final boolean forPatch;
    private final boolean creating;
    private final Misfits misfits;

    private Comparison(boolean forPatch, boolean creating, Misfits misfits) {
        this.forPatch = forPatch;
        this.creating = creating;
        this.misfits = misfits;
    }

    public static <R extends Resource> Result<R> of(Intent<R> intent) {
        Result<R> result = new Comparison(false, intent.current() == null, Misfits.NONE).resource(intent, false);
        ComparisonNotes found = result.notes();
        if (!found.hasSince(0, Remark.CHANGE) || !found.hasSince(0, Remark.CARRIED)) {
            return result;
        }
        ErrorsAfterApply check = ErrorsAfterApply.of(intent, result);
        Misfits misfits =
                new Misfits(ErrorsAfterApply.paths(check.errors()), ErrorsAfterApply.paths(check.introduced()));
        return misfits.all().isEmpty() ? result : new Comparison(false, false, misfits).resource(intent, false);
    }

    /** The resource as it stands, in the form of arguments. */
    public static <R extends Resource> ResourceArgs<R> unchanged(Intent<R> intent) {
        return new Comparison(false, false, Misfits.NONE).resource(intent, true).merged();
    }

    /** A PATCH keeps what it does not mention, so here a return to the default is spelt out. */
    public static <R extends Resource> Result<R> forPatch(Intent<R> intent, Misfits misfits) {
        return new Comparison(true, false, misfits).resource(intent, false);
    }

    @SuppressWarnings("unchecked") // The merged arguments are made by the schema of the desired ones.
    private <R extends Resource> Result<R> resource(Intent<R> intent, boolean leftAlone) {
        R current = intent.current();
        Schema<?> schema = intent.schema();
        Choices choices = intent.choices();
        boolean frozen =
                current != null && intent.lifecycle().frozenState(current).isPresent();
        ComparedPlace root = ComparedPlace.root(
                schema,
                frozen ? Effect.REPLACE : Effect.IN_PLACE,
                creating ? Selection.NONE : Selection.of(schema, choices.ignored()),
                Selection.of(schema, intent.leavesAlone() ? List.of() : choices.resent()));
        boolean isKept = leftAlone || intent.leavesAlone();
        Model merged = fields(isKept ? root.leftAlone() : root, schema, current, intent.desired());
        if (current != null && !isKept && !frozen && Lifecycle.hasFailed(current)) {
            found.unfinished(root, Lifecycle.provisioningState(current));
        }
        return new Result<>(found, (ResourceArgs<R>) Objects.requireNonNull(merged), misfits);
    }

    /** Null if there is nothing to send, or something required is missing. */
    private @Nullable Model fields(
            ComparedPlace at, Schema<?> schema, @Nullable Model current, @Nullable Model desired) {
        @Nullable Object[] values = schema.newValues();
        for (Property field : schema.properties()) {
            values[field.slot()] = field(at, schema, field, current, desired);
        }
        JsonObject unknown = UnknownProperties.merge(at, current, desired, found);
        if (desired == null && unknown.isEmpty() && Arrays.stream(values).allMatch(Objects::isNull)) {
            return null;
        }
        boolean complete = true;
        for (Property field : schema.properties()) {
            if (values[field.slot()] == null && field.mustBeGiven()) {
                values[field.slot()] = lastResort(field, current, desired);
                if (values[field.slot()] == null) {
                    found.note(Remark.GAP, at.field(field, at.effect()));
                    complete = false;
                }
            }
        }
        return complete ? schema.create(values, unknown) : null;
    }

    private static @Nullable Object lastResort(Property required, @Nullable Model current, @Nullable Model desired) {
        if (desired != null) {
            return FieldValues.in(desired, required);
        }
        return "".equals(FieldValues.in(current, required)) ? "" : FieldValues.defaultOf(required);
    }

    private @Nullable Object field(
            ComparedPlace owner, Schema<?> schema, Property field, @Nullable Model current, @Nullable Model desired) {
        Object after = FieldValues.in(desired, field);
        if (field.place() == Property.Place.ADDRESS) {
            return addressPart(owner.field(field, Effect.REPLACE), schema, field, current, after);
        }
        Object before = FieldValues.in(current, field);
        ComparedPlace at = owner.field(field, effectOf(field, before));
        if (field.isSecret()) {
            return secret(at, schema, field, current, desired);
        }
        CopyOf copy = field.mark(CopyOf.class);
        if (field.mark(WriteOnly.class) != null
                || (after == null && copy != null && StatedValues.isSet(current, copy.value()))) {
            return after;
        }
        if (field.mark(KeptIfUnset.class) != null && StatedValues.stated(after) == null) {
            if (!at.isLeftAlone() && StatedValues.stated(before) != null) {
                found.note(Remark.UNMANAGED, at);
            }
            at = at.leftAlone();
        }
        int start = found.mark();
        Object merged = value(at, schema, field, current, desired);
        if (field.mark(CreateOnly.class) == null || found.hasSince(start, Remark.CHANGE) || creating) {
            return merged;
        }
        // Here the service may take even a default that comes or goes for a change, and refuse it.
        int compared = found.mark();
        Object asHeld = value(at.leftAlone(), schema, field, current, desired);
        found.takeBackTo(compared);
        return asHeld;
    }

    private @Nullable Object value(
            ComparedPlace at, Schema<?> schema, Property field, @Nullable Model current, @Nullable Model desired) {
        Object before = FieldValues.in(current, field);
        Object after = FieldValues.in(desired, field);
        return switch (field.type().kind()) {
            case MODEL -> {
                OneOf oneOf = schema.type().getAnnotation(OneOf.class);
                boolean chosen = StatedValues.stated(current) != null && StatedValues.stated(desired) != null;
                yield block(at, field, chosen ? oneOf : null, (Model) before, (Model) after);
            }
            case LIST ->
                field.mark(Default.class) == null
                        ? lists.compare(at, field, (List<?>) before, (List<?>) after)
                        : single(at, field, before, after);
            case MAP -> TagComparison.compare(at, (Map<?, ?>) before, (Map<?, ?>) after, found);
            case OBJECT, ANY -> single(at, field, before, IgnoredJson.keptIn(after, before, at, found));
            default -> {
                Object merged = single(at, field, before, after);
                yield merged == null && needsEmptyText(at, field, before, after) ? "" : merged;
            }
        };
    }

    private static boolean needsEmptyText(
            ComparedPlace at, Property field, @Nullable Object before, @Nullable Object after) {
        if (field.mark(SentIfEmpty.class) != null) {
            return "".equals(at.isLeftAlone() ? before : after);
        }
        // The service takes it for a change if its own "" does not come back.
        return field.mark(NeedsEmpty.class) != null && "".equals(before);
    }

    private Effect effectOf(Property field, @Nullable Object before) {
        if (creating) {
            return Effect.IN_PLACE;
        }
        CreateOnly createOnly = field.mark(CreateOnly.class);
        if (createOnly != null && !(createOnly.canBeAdded() && StatedValues.stated(before) == null)) {
            return Effect.REPLACE;
        }
        return field.mark(NeedsEmpty.class) != null ? Effect.NEEDS_EMPTY_POOL : Effect.IN_PLACE;
    }

    private @Nullable Object addressPart(
            ComparedPlace at, Schema<?> schema, Property field, @Nullable Model current, @Nullable Object after) {
        if (!(current instanceof Resource resource) || resource.findId().isEmpty()) {
            return after;
        }
        @Nullable Object[] address = schema.newValues();
        Addresses.fill(address, schema, resource.id());
        return single(after == null ? at.leftAlone() : at, field, address[field.slot()], after);
    }

    private @Nullable Object single(
            ComparedPlace at, Property field, @Nullable Object current, @Nullable Object desired) {
        Object before = StatedValues.stated(current);
        Object after = StatedValues.stated(desired);
        if (at.isLeftAlone()) {
            return found.kept(at, before);
        }
        if (found.keepsForLackOfSecret(at, before, after)) {
            return before;
        }
        if (after == null
                && FieldValues.isOpenToService(field)
                && !misfits.removed().contains(at.path())) {
            if (before == null || misfits.all().contains(at.path())) {
                return null;
            }
            found.note(Remark.CARRIED, at);
            return before;
        }
        if (Objects.equals(FieldValues.meaning(field, before), FieldValues.meaning(field, after))) {
            // The service's own spelling cannot be taken for a change.
            return after == null || before == null ? after : before;
        }
        found.change(at, before, after);
        if (after != null) {
            return after;
        }
        Object fallback = FieldValues.defaultOf(field);
        if (fallback == null) {
            found.beyondMerging(at);
        }
        return forPatch && !at.inList() ? fallback : null;
    }

    private @Nullable Object secret(
            ComparedPlace at, Schema<?> schema, Property field, @Nullable Model current, @Nullable Model desired) {
        Object before = StatedValues.stated(FieldValues.in(current, field));
        Object after = StatedValues.stated(FieldValues.in(desired, field));
        if (after != null && at.resent().isWhole()) {
            found.change(at, current == null ? null : Secret.unknown(), after);
            found.note(Remark.RESENT_SECRET, at);
            return after;
        }
        if (before != null && !before.equals(Secret.unknown())) {
            return Secret.unknown().equals(after) ? before : single(at, field, before, after);
        }
        if (after != null) {
            if (!at.isLeftAlone()) {
                found.note(Remark.UNCOMPARED_SECRET, at);
            } else if (!after.equals(Secret.unknown())) {
                found.note(Remark.IGNORED_SECRET, at);
            }
            return after;
        }
        if (current != null && Withheld.mayBeErased(schema, field, current, desired)) {
            if (at.isLeftAlone() && StatedValues.impliesSecret(current, field)) {
                return Secret.unknown();
            }
            found.note(Remark.LACKING_SECRET, at);
        }
        return FieldValues.in(desired, field);
    }

    /** An absent block is compared as an empty one, unless it is an alternative or can be added. */
    private @Nullable Model block(
            ComparedPlace at,
            Property field,
            @Nullable OneOf choice,
            @Nullable Model current,
            @Nullable Model desired) {
        if (current == null && (desired == null || at.isLeftAlone())) {
            return null;
        }
        CreateOnly createOnly = field.mark(CreateOnly.class);
        boolean addable = createOnly != null && createOnly.canBeAdded();
        boolean present = StatedValues.stated(current) != null;
        boolean wanted = StatedValues.stated(desired) != null || (addable && desired != null);
        if ((addable || choice != null) && present != wanted && !at.isLeftAlone()) {
            if (present) {
                return removed(at, field, current, choice != null && choice.patchSwitches());
            }
            if (current == null || StatedValues.stated(desired) != null) {
                found.change(at, null, desired);
            }
            return desired;
        }

        if (!present && wanted && !at.isLeftAlone() && at.ignored().reachesBelow()) {
            return addedInSpiteOfIgnoring(at, field, current, desired);
        }

        int start = found.mark();
        Model merged = fields(at, field.type().schema(), current, wanted ? desired : null);
        if (!found.hasSince(start, Remark.CHANGE)) {
            return merged;
        }
        if (!wanted && !found.hasSince(start, Remark.KEPT)) {
            found.takeBackTo(start);
            return removed(at, field, current, false);
        }
        if (merged != null && !creating) {
            Contradictions.check(at, merged, found);
        }
        return present ? merged : desired;
    }

    /** A new block has nothing to keep. If a part that is not ignored asks for it, all of it is listed and sent. */
    private @Nullable Model addedInSpiteOfIgnoring(
            ComparedPlace at, Property field, @Nullable Model current, @Nullable Model desired) {
        int start = found.mark();
        fields(at, field.type().schema(), current, desired);
        boolean asked = found.hasSince(start, Remark.CHANGE)
                || found.hasSince(start, Remark.UNCOMPARED_SECRET)
                || found.hasSince(start, Remark.IGNORED_SECRET);
        found.takeBackTo(start);
        return asked ? block(at.inFull(), field, null, current, desired) : null;
    }

    private @Nullable Model removed(ComparedPlace at, Property field, @Nullable Model current, boolean patchDropsIt) {
        found.change(at, current, null);
        Schema<?> schema = field.type().schema();
        if (field.mark(RemovedByEmptyPatch.class) != null) {
            return forPatch ? schema.create(schema.newValues(), JsonObject.of(Map.of())) : null;
        }
        if (!patchDropsIt) {
            found.beyondMerging(at);
        }
        return FieldValues.standInForAbsent(schema);
    }
}
