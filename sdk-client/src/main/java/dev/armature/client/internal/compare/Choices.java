package dev.armature.client.internal.compare;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user has asked of a plan, beyond its arguments.
 *
 * @param unsupplied the paths of secrets that were not given
 * @param longestDrain null unless draining is allowed
 */
public record Choices(
        List<String> ignored,
        List<String> resent,
        List<String> masked,
        List<String> unsupplied,
        Set<Flag> flags,
        @Nullable Duration longestDrain) {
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

    static final Choices NONE = new Choices(List.of(), List.of(), List.of(), List.of(), Set.of(), null);

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    public Choices with(Flag flag) {
        return new Choices(ignored, resent, masked, unsupplied, Set.copyOf(joined(flags, List.of(flag))), longestDrain);
    }

    public Choices draining(Duration longestWait) {
        if (longestWait.isNegative()) {
            throw new IllegalArgumentException("The longest wait cannot be negative: " + longestWait);
        }
        return new Choices(ignored, resent, masked, unsupplied, flags, longestWait);
    }

    Choices ignoring(List<String> paths) {
        return new Choices(joined(ignored, paths), resent, masked, unsupplied, flags, longestDrain);
    }

    Choices resending(List<String> paths) {
        return new Choices(ignored, joined(resent, paths), masked, unsupplied, flags, longestDrain);
    }

    Choices masking(List<String> paths) {
        return new Choices(ignored, resent, joined(masked, paths), unsupplied, flags, longestDrain);
    }

    Choices withholding(List<String> paths) {
        return new Choices(ignored, resent, joined(masked, paths), joined(unsupplied, paths), flags, longestDrain);
    }

    private static <T> List<T> joined(Collection<T> first, Collection<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
