package dev.armature.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.armature.batch.v20240701.Pool;
import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.client.Change;
import dev.armature.client.Plan;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.Secret;
import dev.armature.core.Violation;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.fixtures.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Whatever path a violation or a change prints, {@code get}, {@code with}, {@code without} and {@code ignoring} take. */
class PrintedPathsTest {
    private static final int SEEDS = 12;
    private static final List<String> AWKWARD_KEYS = List.of(
            "plain",
            "a.b",
            ".",
            "a.",
            "",
            " ",
            "0",
            "*",
            "[0]",
            "]",
            "[",
            "\"",
            "'",
            "\\",
            "a\"]",
            "a']",
            "\"].x",
            "\"]]",
            "\"]'][\"",
            "]\"",
            "two\nlines",
            "\0\033",
            "é漢");

    /** A tag's name with a slash is a violation. */
    private static final List<String> RANDOM_KEYS =
            AWKWARD_KEYS.stream().flatMap(key -> Stream.of(key, "/" + key)).toList();

    private final Map<String, Integer> met = new TreeMap<>();

    @Test
    void anyPrintedPathOfRandomArgumentsIsTaken() {
        for (Class<? extends Model> type : ModelClasses.models()) {
            if (ResourceArgs.class.isAssignableFrom(type)) {
                List<ResourceArgs<?>> all = LongStream.rangeClosed(0, SEEDS)
                        .<ResourceArgs<?>>mapToObj(
                                seed -> (ResourceArgs<?>) new RandomModels(seed, RANDOM_KEYS).next(type))
                        .toList();
                for (int i = 0; i < SEEDS; i++) {
                    check(all.get(i), all.get(i + 1), all);
                }
            }
        }

        for (String source : List.of("violation", "change")) {
            for (String kind : List.of("field", "item", "key", "unknown property", "quoted key")) {
                assertThat(met.getOrDefault(source + " at " + kind, 0))
                        .as("%s at %s, of %s", source, kind, met)
                        .isGreaterThan(10);
            }
        }
        assertThat(met.get("required")).isGreaterThan(10);
        assertThat(met.get("filled in")).isGreaterThan(10);
    }

    @ParameterizedTest
    @FieldSource("AWKWARD_KEYS")
    void aChangeLeadsToItsOwnKeyAndNoOther(String key) {
        Pool current = Pool.fromJson(Samples.pool());
        Map<String, Object> nested = Map.of(key, Map.of(key, "nested", "other", "other"));
        PoolArgs desired = current.toArgs().toBuilder()
                .putTag(key, "tag")
                .additionalProperties(JsonObject.of(nested))
                .build();
        Plan<Pool> plan = Plan.between(current, desired);

        assertThat(paths(plan).stream().map(path -> desired.get(path).orElseThrow()))
                .containsExactlyInAnyOrder("tag", "nested", "other");
        for (String path : paths(plan)) {
            assertThat(paths(plan.ignoring(path))).hasSize(2).doesNotContain(path);
            assertThat(paths(Plan.between(current, desired.without(path))))
                    .hasSize(2)
                    .doesNotContain(path);
        }
    }

    @SuppressWarnings("unchecked") // Both arguments are of one class.
    private <R extends Resource> void check(
            ResourceArgs<R> desired, ResourceArgs<?> earlier, List<ResourceArgs<?>> donors) {
        Plan<R> plan = Plan.between((R) resourceOf(earlier), desired);
        checkViolations(plan, desired, earlier, donors);
        checkChanges(plan, desired, earlier);
    }

    private void checkViolations(
            Plan<?> plan, ResourceArgs<?> args, ResourceArgs<?> earlier, List<ResourceArgs<?>> donors) {
        for (String path :
                args.validate().stream().map(Violation::path).distinct().toList()) {
            count("violation", args, path);
            checkEdits(args, path);
            checkIgnoring(plan, earlier, path);
            if (args.get(path).isEmpty()) {
                donors.stream()
                        .flatMap(donor -> donor.get(path).stream())
                        .findFirst()
                        .ifPresent(value -> checkFillingIn(args, path, value));
            }
        }
    }

    private void checkFillingIn(ResourceArgs<?> args, String path, Object value) {
        assertThat(args.with(path, value).get(path)).as(path).contains(value);
        met.merge("filled in", 1, Integer::sum);
    }

    private void checkChanges(Plan<?> plan, ResourceArgs<?> desired, ResourceArgs<?> earlier) {
        for (Change change : plan.changes()) {
            String path = change.path();
            // What is removed has its place in the resource, and so in the arguments that made it.
            ResourceArgs<?> holder = change.after().isPresent() ? desired : earlier;
            count("change", holder, path);
            if (change.after().isPresent()) {
                assertThat(desired.get(path)).as(path).isPresent();
            }
            checkEdits(holder, path);
            checkIgnoring(plan, earlier, path);
        }
    }

    /** A block that a plan adds is sent whole, so its ignored parts stay listed. */
    private static void checkIgnoring(Plan<?> plan, ResourceArgs<?> earlier, String path) {
        boolean isInNewBlock = FieldPath.parse(Schema.of(earlier), path).steps().stream()
                .filter(step -> step.type().kind() == ValueType.Kind.MODEL
                        && !step.toString().equals(path))
                .anyMatch(step -> step.step() == FieldPath.Step.FIELD
                        && earlier.get(step.toString())
                                .filter(block -> !((Model) block).asMap().isEmpty())
                                .isEmpty());
        assertThat(paths(plan.ignoring(path))).as(path).matches(listed -> isInNewBlock || !listed.contains(path));
    }

    private void checkEdits(ResourceArgs<?> args, String path) {
        Optional<Object> value = args.get(path);
        if (value.isEmpty()) {
            assertThat(args.without(path).get(path)).as(path).isEmpty();
            return;
        }
        assertThat(args.with(path, value.get())).as(path).isEqualTo(args);
        FieldPath place = FieldPath.parse(Schema.of(args), path);
        Property field = place.property();
        if (field != null && field.mustBeGiven()) {
            assertThatIllegalArgumentException().as(path).isThrownBy(() -> args.without(path));
            met.merge("required", 1, Integer::sum);
        } else if (place.step() == FieldPath.Step.INDEX) {
            String list = place.parent().toString();
            List<?> rest = new ArrayList<>((List<?>) args.get(list).orElseThrow());
            rest.remove(place.index());
            assertThat(args.without(path).get(list)).as(path).contains(rest);
        } else {
            ResourceArgs<?> lacking = args.without(path);
            assertThat(lacking.get(path)).as(path).isEqualTo(unset(place));
            assertThat(lacking.with(path, value.get())).as(path).isEqualTo(args);
        }
    }

    /** What an accessor gives where nothing was set. */
    private static Optional<Object> unset(FieldPath place) {
        Property field = place.property();
        if (place.step() == FieldPath.Step.KEY || (field != null && field.isOptional())) {
            return Optional.empty();
        }
        return Optional.of(
                switch (place.type().kind()) {
                    case LIST -> List.of();
                    case SECRET -> Secret.unknown();
                    case INTEGER -> Integer.valueOf(field.mark(Default.class).value());
                    default -> Map.of();
                });
    }

    private void count(String source, Model args, String path) {
        FieldPath place = FieldPath.parse(Schema.of(args), path);
        String kind = switch (place.step()) {
            case INDEX -> "item";
            case KEY -> path.contains("additionalProperties") ? "unknown property" : "key";
            default -> "field";
        };
        met.merge(source + " at " + kind, 1, Integer::sum);
        if (path.endsWith("\"]")) {
            met.merge(source + " at quoted key", 1, Integer::sum);
        }
    }

    /** The resource of a service that stores just what it is sent. */
    @SuppressWarnings("unchecked") // The schema reads the class from the type argument.
    private static <R extends Resource> R resourceOf(ResourceArgs<R> args) {
        String id = "{\"id\":\"" + args.id("subscription") + "\"";
        String members = args.toJson().substring(1);
        return (R) ArmJson.read(
                id + (members.equals("}") ? "" : ",") + members, Schema.of(args).resourceClass());
    }

    private static List<String> paths(Plan<?> plan) {
        return plan.changes().stream().map(Change::path).toList();
    }
}
