package dev.armature.core.internal.partial;

import dev.armature.core.Violation;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.path.PathEdit;
import dev.armature.core.internal.rules.KnownRules;
import dev.armature.core.internal.rules.Rule;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the rules on a flat view that is partly unknown or secret.
 *
 * <p>A violation that is the same whatever stands in for a value has nothing to do with that value. So it holds although
 * the value is unknown, and its message is safe to show although the value is secret.
 */
public record PartialValidation(
        Map<String, ? extends @Nullable Object> flat,
        Function<Map<String, ? extends @Nullable Object>, List<Violation>> rules) {
    private static final int ROUNDS = 7;
    private static final List<Integer> NUMBERS = List.of(1, 5, 100, 1000, 40_000, 65_534);

    /** The violations that are certain. Items in the paths are given by index. */
    public List<Violation> violations(List<FieldPath> unknown, List<FieldPath> secret) {
        List<Violation> certain = regardlessOf(unknown);
        Set<String> gaps = printed(unknown);
        Set<String> aroundGaps =
                gaps.stream().flatMap(gap -> FieldPath.enclosing(gap).stream()).collect(Collectors.toSet());
        certain.removeIf(found ->
                alsoRead(found).stream().anyMatch(other -> isWithinAny(other, gaps) || aroundGaps.contains(other)));
        if (!certain.isEmpty() && !secret.isEmpty()) {
            Set<Violation> safe = new HashSet<>(regardlessOf(
                    Stream.concat(unknown.stream(), secret.stream()).toList()));
            certain.replaceAll(found -> safe.contains(found) ? found : withoutMessage(found));
        }
        return certain;
    }

    public static Violation withoutMessage(Violation found) {
        return Violation.of(
                found.rule(), found.path(), found.severity(), "The details are withheld, as an input is secret.");
    }

    /** The flat view with stand-ins at these paths. Each round has other values, and the last leaves optional fields unset. */
    public Map<String, ? extends @Nullable Object> filled(List<FieldPath> hidden, int round) {
        return PathEdit.applyAll(
                flat, hidden, path -> round == ROUNDS - 1 && !path.isRequired() ? null : standIn(path.type(), round));
    }

    private static Set<String> printed(List<FieldPath> paths) {
        return paths.stream().map(FieldPath::toString).collect(Collectors.toSet());
    }

    private static boolean isWithinAny(String path, Set<String> others) {
        return FieldPath.enclosing(path).stream().anyMatch(others::contains);
    }

    private static List<String> alsoRead(Violation found) {
        return KnownRules.find(found.rule()).map(Rule::alsoReads).orElse(List.of());
    }

    /** The violations that every round of stand-ins gives, outside the hidden places. */
    private List<Violation> regardlessOf(List<FieldPath> hidden) {
        List<Violation> found = new ArrayList<>(rules.apply(filled(hidden, 0)));
        Set<String> paths = printed(hidden);
        found.removeIf(violation -> isWithinAny(violation.path(), paths));
        for (int round = 1; round < ROUNDS && !hidden.isEmpty() && !found.isEmpty(); round++) {
            found.retainAll(new HashSet<>(rules.apply(filled(hidden, round))));
        }
        return found;
    }

    private static Object standIn(ValueType type, int round) {
        return switch (type.kind()) {
            case TEXT, SECRET, ANY -> "standin" + round;
            case ID -> "/subscriptions/standin" + round;
            case INTEGER -> NUMBERS.get(round % NUMBERS.size());
            case FLAG -> round % 2 == 0;
            case ENUM -> type.constants().get(round % type.constants().size());
            case TIME -> Instant.ofEpochSecond(round);
            case DURATION -> Duration.ofHours(1L + round);
            case MAP, OBJECT -> Map.of();
            case LIST -> List.of(standIn(type.element(), round));
            case MODEL ->
                type.schema().properties().stream()
                        .filter(field -> field.mustBeGiven()
                                || (field.type().kind() == ValueType.Kind.SECRET && !field.isOptional()))
                        .collect(Collectors.toMap(Property::name, field -> standIn(field.type(), round)));
        };
    }
}
