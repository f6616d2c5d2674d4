package dev.armature.client.internal.compare;

import dev.armature.client.Change.Effect;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.marks.ComparisonMarks;
import dev.armature.core.internal.path.FieldPath;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One difference between a resource and its arguments. Its values are in clear, so only {@link #shown} may be printed.
 *
 * @param itemName the name of the innermost list item that the path leads through, or nothing
 */
public record FieldChange(
        String path,
        String itemName,
        @Nullable Object before,
        @Nullable Object after,
        Effect effect,
        Secrecy secrecy,
        boolean hasStatements) {
    /** Who may see the values. */
    public enum Secrecy {
        ANYONE,
        ON_REQUEST,
        NOBODY
    }

    static FieldChange of(ComparedPlace at, @Nullable Object before, @Nullable Object after) {
        Secrecy secrecy = at.isSensitive() ? Secrecy.ON_REQUEST : Secrecy.ANYONE;
        boolean isSecret = at.location().steps().stream()
                .anyMatch(step -> step.property() != null && step.property().isSecret());
        Property field = at.location().property();
        boolean hasStatements = field != null && field.mark(ComparisonMarks.Statements.class) != null;
        return new FieldChange(
                at.path(),
                at.itemName(),
                before,
                after,
                at.effect(),
                isSecret ? Secrecy.NOBODY : secrecy,
                hasStatements);
    }

    static FieldChange ofState(String state) {
        return new FieldChange("provisioningState", "", state, "Succeeded", Effect.IN_PLACE, Secrecy.ANYONE, false);
    }

    /** This change as people may see it. */
    public ShownChange shown(Choices choices) {
        boolean revealing = choices.has(Choices.Flag.REVEALING);
        boolean isMaskedByUser = touchesAny(choices.masked());
        boolean isMasked = isMaskedByUser || secrecy == Secrecy.NOBODY || (secrecy == Secrecy.ON_REQUEST && !revealing);
        UnaryOperator<Object> show = value -> {
            if (isMasked) {
                return Redaction.MASK;
            }
            return value instanceof String text && !revealing ? Redaction.withoutCredentials(text) : value;
        };
        return new ShownChange(
                path,
                isMaskedByUser ? "" : itemName,
                Optional.ofNullable(before).map(show),
                Optional.ofNullable(after).map(show),
                effect,
                revealing,
                hasStatements && !isMasked);
    }

    /** Both values as JSON, with nothing masked. */
    public String inClear() {
        return JsonText.of(Arrays.asList(before, after));
    }

    /** Whether a plan that does not reveal hides any of its values. */
    public boolean hasHiddenValue(Choices choices) {
        return secrecy != Secrecy.ANYONE
                || touchesAny(choices.masked())
                || !inClear().equals(JsonText.of(Arrays.asList(before, after), JsonText.Option.REDACTED));
    }

    /**
     * Whether it lies in one of these paths, or holds one. Items may have moved, so their indexes do not count; and a value
     * that goes from beside one may be the same secret under its old name.
     */
    private boolean touchesAny(List<String> paths) {
        return paths.stream().map(FieldChange::withoutIndexes).anyMatch(other -> {
            String own = withoutIndexes(path);
            return FieldPath.isWithin(own, other)
                    || FieldPath.isWithin(other, own)
                    || (after == null
                            && own.contains(".")
                            && other.startsWith(own.substring(0, own.lastIndexOf('.') + 1)));
        });
    }

    private static String withoutIndexes(String path) {
        return path.replaceAll("\\[[^]]*]", "");
    }

    /** Whether a change at the same path, found from another view of the resource, gave notice of this one. */
    public boolean isToldBy(FieldChange listed) {
        return effect.compareTo(listed.effect) <= 0
                && (after == null
                        ? listed.after == null && Objects.equals(before, listed.before)
                        : listed.after != null);
    }

    @Override
    public String toString() {
        return path;
    }
}
