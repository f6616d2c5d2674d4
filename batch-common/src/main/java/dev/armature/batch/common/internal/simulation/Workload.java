package dev.armature.batch.common.internal.simulation;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a {@code TaskLoad} holds.
 *
 * @param start when a recorded load began
 * @param guessedLengths how many recorded tasks had not ended
 */
public record Workload(List<Task> tasks, Optional<Instant> start, int guessedLengths) {
    public static final int MOST_TASKS = 2_000_000;
    public static final Duration LONGEST = Duration.ofDays(366);

    public Workload {
        requireFewEnough(tasks.size());
        if (tasks.stream()
                .anyMatch(task -> task.submitted() > LONGEST.toMillis() || task.length() > LONGEST.toMillis())) {
            throw new IllegalArgumentException("A load spans at most 366 days");
        }
    }

    public static void requireFewEnough(double count) {
        if (!(count >= 0 && count <= MOST_TASKS)) {
            throw new IllegalArgumentException("A load has 0 to 2,000,000 tasks, not " + (long) count);
        }
    }

    public static long millis(Duration time, String name) {
        if (time.isNegative() || time.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException(name + " must be from zero to 366 days, not " + time);
        }
        return time.toMillis();
    }

    /** Two recorded loads keep the time between them. Any other starts when this does. */
    public Workload plus(Workload other) {
        Optional<Instant> first =
                Stream.concat(start.stream(), other.start.stream()).min(Instant::compareTo);
        return new Workload(
                Stream.concat(countedFrom(first), other.countedFrom(first)).toList(),
                first,
                guessedLengths + other.guessedLengths);
    }

    private Stream<Task> countedFrom(Optional<Instant> first) {
        long delay = start.map(own -> Duration.between(first.orElse(own), own).toMillis())
                .orElse(0L);
        return tasks.stream().map(task -> task.after(delay));
    }

    public Workload each(UnaryOperator<Task> change) {
        return new Workload(tasks.stream().map(change).toList(), start, guessedLengths);
    }
}
