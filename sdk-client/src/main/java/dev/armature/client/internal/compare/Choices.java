package dev.armature.client.internal.compare;

import dev.armature.client.Remedy;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user has asked of a plan, beyond its arguments.
 *
 * @param unsupplied the paths of secrets that were not given
 * @param longestDrain null unless draining is allowed
 * @param names what messages call each remedy
 */
public record Choices(
        List<String> ignored,
        List<String> resent,
        List<String> masked,
        List<String> unsupplied,
        Set<Flag> flags,
        @Nullable Duration longestDrain,
        Function<Remedy, String> names) {
    /** A choice that is on or off. */
    public enum Flag {
        REPLACING,
        ERASING,
        RECYCLING,
        REVEALING,
        ONLY_IF_ABSENT,
        /** The resource is not wanted at all. */
        DELETING,
        /** The work is not done until the nodes are there. */
        WAITING,
        /** A resize that ended off its target is no change. */
        ACCEPTING_SHORTFALL
    }

    static final Choices NONE =
            new Choices(List.of(), List.of(), List.of(), List.of(), Set.of(), null, Choices::inJava);

    private static String inJava(Remedy remedy) {
        return switch (remedy) {
            case DRAINING -> "plan.draining(longestWait)";
            case RECYCLING -> "plan.recycling()";
            case REPLACEMENT -> "plan.allowingReplacement()";
            case ERASURE -> "plan.allowingErasure()";
            case RESENDING -> "plan.resending(path)";
            case DELETING -> "arm.planDeletion(resources)";
        };
    }

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    public String nameOf(Remedy remedy) {
        return names.apply(remedy);
    }

    public Choices with(Flag flag) {
        return new Choices(
                ignored, resent, masked, unsupplied, Set.copyOf(joined(flags, List.of(flag))), longestDrain, names);
    }

    public Choices draining(Duration longestWait) {
        if (longestWait.isNegative()) {
            throw new IllegalArgumentException("The longest wait cannot be negative: " + longestWait);
        }
        return new Choices(ignored, resent, masked, unsupplied, flags, longestWait, names);
    }

    public Choices naming(Function<Remedy, String> others) {
        return new Choices(ignored, resent, masked, unsupplied, flags, longestDrain, others);
    }

    Choices ignoring(List<String> paths) {
        return new Choices(joined(ignored, paths), resent, masked, unsupplied, flags, longestDrain, names);
    }

    Choices resending(List<String> paths) {
        return new Choices(ignored, joined(resent, paths), masked, unsupplied, flags, longestDrain, names);
    }

    Choices masking(List<String> paths) {
        return new Choices(ignored, resent, joined(masked, paths), unsupplied, flags, longestDrain, names);
    }

    Choices withholding(List<String> paths) {
        return new Choices(
                ignored, resent, joined(masked, paths), joined(unsupplied, paths), flags, longestDrain, names);
    }

    private static <T> List<T> joined(Collection<T> first, Collection<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
