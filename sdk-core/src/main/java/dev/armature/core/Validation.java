package dev.armature.core;

import dev.armature.core.internal.Schema;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.rules.KnownRules;
import dev.armature.core.internal.rules.Validator;
import dev.armature.core.internal.rules.View;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which rules may stop a request. It lets you past a rule that the service has since relaxed.
 *
 * <p>Two things are checked whatever this says: the names that go into the URL, and that no secret is {@linkplain
 * Secret#unknown() unknown}.
 */
public final class Validation {
    private static final Validation ON = new Validation(false, Set.of(), false, List.of(), List.of());
    private static final Validation OFF = new Validation(true, Set.of(), false, List.of(), List.of());

    static {
        Validator.connect(root -> root.report().validation().check(root), Validation::exceptAt);
    }

    private record AddedRules<A extends InputArgs>(
            Class<A> type, Function<? super A, ? extends Collection<Violation>> rules) {
        boolean isForAnyVersionOf(InputArgs args) {
            return type.getSimpleName().equals(Schema.of(args).name());
        }

        Collection<Violation> check(InputArgs args) {
            return rules.apply(type.isInstance(args) ? type.cast(args) : ArmJson.convert(args, type));
        }
    }

    private final boolean off;
    private final Set<String> skipped;
    private final boolean strict;
    private final List<AddedRules<?>> added;
    private final List<String> uncheckedPaths;

    private Validation(
            boolean off, Set<String> skipped, boolean strict, List<AddedRules<?>> added, List<String> uncheckedPaths) {
        this.off = off;
        this.skipped = skipped;
        this.strict = strict;
        this.added = added;
        this.uncheckedPaths = uncheckedPaths;
    }

    /** Every rule applies, as it does where no {@code Validation} is given. */
    public static Validation on() {
        return ON;
    }

    /** Every rule applies but those with these {@linkplain Violation#rule() ids}. An id of no rule gets a warning. */
    public static Validation skipping(String... ruleIds) {
        return new Validation(false, Set.copyOf(List.of(ruleIds)), false, List.of(), List.of());
    }

    /** Every rule that can be skipped is. */
    public static Validation off() {
        return OFF;
    }

    /** The same, with every warning an error, so that it stops a request or a plan too. */
    public Validation warningsAsErrors() {
        return new Validation(off, skipped, true, added, uncheckedPaths);
    }

    /**
     * The same, with rules of your own for arguments or patches of one class. They can be skipped by id. Another API
     * version of that class is converted for them, unless it has rules of its own.
     */
    public <A extends InputArgs> Validation adding(
            Class<A> type, Function<? super A, ? extends Collection<Violation>> rules) {
        List<AddedRules<?>> all = new ArrayList<>(added);
        all.add(new AddedRules<>(Objects.requireNonNull(type, "type"), Objects.requireNonNull(rules, "rules")));
        return new Validation(off, skipped, strict, List.copyOf(all), uncheckedPaths);
    }

    private Validation exceptAt(List<String> paths) {
        List<String> all =
                Stream.concat(uncheckedPaths.stream(), paths.stream()).toList();
        return new Validation(off, skipped, strict, added, all);
    }

    /** Whether this asks for a rule to be skipped. */
    public boolean skips(String ruleId) {
        return off || skipped.contains(ruleId);
    }

    /** Whether this makes every warning an error. */
    public boolean isStrict() {
        return strict;
    }

    /** Runs the shared rules, the service's and the user's on the body of a request. */
    private List<Violation> check(View root) {
        InputArgs args = root.as(InputArgs.class).orElseThrow();
        Validator.around(root, () -> args.applyRules(root));
        // With added rules, any id may be one of theirs.
        if (added.isEmpty()) {
            skipped.stream().sorted().forEach(id -> KnownRules.checkSkipped(root, id));
        }

        List<Violation> all = new ArrayList<>(root.report().violations());
        for (AddedRules<?> own : addedFor(args)) {
            own.check(args).stream()
                    .filter(found -> !skipped.contains(found.rule()))
                    .forEach(all::add);
        }
        uncheckedPaths.forEach(path -> all.removeIf(found -> FieldPath.isWithin(found.path(), path)));
        if (strict) {
            all.replaceAll(found -> Violation.of(found.rule(), found.path(), Severity.ERROR, found.message()));
        }
        return List.copyOf(all);
    }

    private List<AddedRules<?>> addedFor(InputArgs args) {
        boolean hasItsOwn =
                added.stream().anyMatch(own -> own.type == Schema.of(args).type());
        return added.stream()
                .filter(own -> own.type.isInstance(args) || (!hasItsOwn && own.isForAnyVersionOf(args)))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Validation that
                && off == that.off
                && skipped.equals(that.skipped)
                && strict == that.strict
                && added.equals(that.added)
                && uncheckedPaths.equals(that.uncheckedPaths);
    }

    @Override
    public int hashCode() {
        return Objects.hash(off, skipped, strict, added, uncheckedPaths);
    }

    /** {@code on}, {@code off}, or the rules that are skipped. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ");
        if (skipped.isEmpty()) {
            text.add(off ? "off" : "on");
        } else {
            text.add("skipping " + new TreeSet<>(skipped));
        }
        if (strict) {
            text.add("warnings as errors");
        }
        if (!added.isEmpty()) {
            text.add("with added rules");
        }
        return text.toString();
    }
}
