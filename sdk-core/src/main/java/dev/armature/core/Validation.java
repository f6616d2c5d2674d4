package dev.armature.core;

import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.rules.RuleIds;
import dev.armature.core.internal.rules.View;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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

    private record Added<A>(Class<A> type, Function<? super A, ? extends Collection<Violation>> rules) {
        Stream<Violation> check(@Nullable Object args) {
            return type.isInstance(args) ? rules.apply(type.cast(args)).stream() : Stream.empty();
        }
    }

    private record Choice(
            boolean off, Set<String> skipped, boolean strict, List<Added<?>> added, List<String> unchecked) {}

    private final Choice is;

    private Validation(boolean off, Set<String> skipped, boolean strict, List<Added<?>> added, List<String> unchecked) {
        is = new Choice(off, skipped, strict, added, unchecked);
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
        return new Validation(is.off, is.skipped, true, is.added, is.unchecked);
    }

    /** The same, with rules of your own for arguments or patches of one class. They can be skipped by id. */
    public <A extends InputArgs> Validation adding(
            Class<A> type, Function<? super A, ? extends Collection<Violation>> rules) {
        Added<A> more = new Added<>(Objects.requireNonNull(type, "type"), Objects.requireNonNull(rules, "rules"));
        List<Added<?>> all = Stream.concat(is.added.stream(), Stream.of(more)).toList();
        return new Validation(is.off, is.skipped, is.strict, all, is.unchecked);
    }

    /** The same, with nothing reported at or under these paths, as for values that only stand in for others. */
    public Validation exceptAt(List<String> paths) {
        List<String> all = Stream.concat(is.unchecked.stream(), paths.stream()).toList();
        return new Validation(is.off, is.skipped, is.strict, is.added, all);
    }

    /** Whether this asks for a rule to be skipped. */
    public boolean skips(String ruleId) {
        return is.off || is.skipped.contains(ruleId);
    }

    /** Whether this makes every warning an error. */
    public boolean isStrict() {
        return is.strict;
    }

    /** Has the last word on a run of the rules. */
    List<Violation> conclude(View root) {
        // A user's own rules have no list of ids.
        new TreeSet<>(is.added.isEmpty() ? is.skipped : Set.of()).forEach(id -> RuleIds.checkSkipped(root, id));
        List<Violation> all = new ArrayList<>(root.report().violations());
        for (Added<?> own : is.added) {
            own.check(root.value())
                    .filter(found -> !is.skipped.contains(found.rule()))
                    .forEach(all::add);
        }
        is.unchecked.forEach(path -> all.removeIf(found -> FieldPath.isWithin(found.path(), path)));
        all.replaceAll(one -> is.strict ? Violation.of(one.rule(), one.path(), Severity.ERROR, one.message()) : one);
        return List.copyOf(all);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Validation that && is.equals(that.is);
    }

    @Override
    public int hashCode() {
        return is.hashCode();
    }

    /** {@code on}, {@code off}, or the rules that are skipped. */
    @Override
    public String toString() {
        String base = is.skipped.isEmpty() ? (is.off ? "off" : "on") : "skipping " + new TreeSet<>(is.skipped);
        return base + (is.strict ? ", warnings as errors" : "") + (is.added.isEmpty() ? "" : ", with added rules");
    }
}
