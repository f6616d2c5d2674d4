package dev.armature.batch.v20240701.autoscale;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * What a formula sees of a pool: a clock, node counts and samples. It is immutable; each {@code with} method returns a
 * changed copy, and throws {@link IllegalArgumentException} for a value out of range.
 *
 * <p>Batch takes a sample every 30 seconds. A history here ends now, and is at most a week long.
 */
public final class PoolMetrics {
    private static final Duration LONGEST_HISTORY = Duration.ofDays(7);
    private static final double[] NO_SAMPLES = {};

    private final Instant now;
    private final Duration delay;
    private final Map<Metric, Integer> counts;
    private final Map<Setting, Integer> targets;

    /** Newest first, as {@link History} takes them. */
    private final Map<Metric, double[]> samples;

    private PoolMetrics(
            Instant now,
            Duration delay,
            Map<Metric, Integer> counts,
            Map<Setting, Integer> targets,
            Map<Metric, double[]> samples) {
        this.now = now;
        this.delay = delay;
        this.counts = counts;
        this.targets = targets;
        this.samples = samples;
    }

    /** A new pool at the given time, in the years 1 to 9999: no nodes, one task slot a node, and no samples yet. */
    public static PoolMetrics at(Instant now) {
        if (!Values.isInRange(Objects.requireNonNull(now, "now"))) {
            throw new IllegalArgumentException("now must be in the years 1 to 9999, not " + now);
        }
        return new PoolMetrics(now, Duration.ZERO, Map.of(), Map.of(), Map.of());
    }

    /** Sets how many nodes the pool has. They are its targets too, unless {@link #withTargets} says otherwise. */
    public PoolMetrics withNodes(int dedicated, int lowPriority) {
        return withCount(Metric.CURRENT_DEDICATED_NODES, atLeast(0, dedicated, "dedicated"))
                .withCount(Metric.CURRENT_LOW_PRIORITY_NODES, atLeast(0, lowPriority, "lowPriority"));
    }

    /** Sets the pool's targets before the formula runs, for a pool that has not reached them. */
    public PoolMetrics withTargets(int dedicated, int lowPriority) {
        Map<Setting, Integer> both = Map.of(
                Setting.DEDICATED, atLeast(0, dedicated, "dedicated"),
                Setting.LOW_PRIORITY, atLeast(0, lowPriority, "lowPriority"));
        return new PoolMetrics(now, delay, counts, both, samples);
    }

    /** Sets {@code $TaskSlotsPerNode}. */
    public PoolMetrics withTaskSlotsPerNode(int slots) {
        return withCount(Metric.TASK_SLOTS_PER_NODE, atLeast(1, slots, "slots"));
    }

    /** Gives a metric one value for the whole of the last {@code duration}, in place of any samples that it had. */
    public PoolMetrics withSteady(Metric metric, double value, Duration duration) {
        double[] values = new double[(int) History.slotsWithin(withinHistory(duration, "duration"))];
        Arrays.fill(values, value);
        return withSamples(metric, values);
    }

    /**
     * Gives a metric these samples, in place of any that it had: oldest first, 30 seconds apart, the last taken now.
     * {@link Double#NaN} stands for one that never arrived.
     */
    public PoolMetrics withSamples(Metric metric, double... values) {
        Objects.requireNonNull(metric, "metric");
        withinHistory(History.PERIOD.multipliedBy(values.length), "the time that the samples cover");
        double[] newestFirst = new double[values.length];
        Arrays.setAll(newestFirst, slot -> values[values.length - 1 - slot]);
        if (Arrays.stream(newestFirst).anyMatch(Double::isInfinite)) {
            throw new IllegalArgumentException("A sample of " + metric + " is infinite");
        }
        return new PoolMetrics(now, delay, counts, targets, plus(samples, metric, newestFirst));
    }

    /** Hides every metric's samples of the last {@code delay}. On a live pool they arrive about a minute late. */
    public PoolMetrics withSampleDelay(Duration delay) {
        return new PoolMetrics(now, withinHistory(delay, "delay"), counts, targets, samples);
    }

    Instant now() {
        return now;
    }

    int target(Setting target) {
        Metric nodes = target == Setting.DEDICATED ? Metric.CURRENT_DEDICATED_NODES : Metric.CURRENT_LOW_PRIORITY_NODES;
        return targets.getOrDefault(target, (int) Math.max(0, current(nodes)));
    }

    /** A metric read as a plain number. */
    double current(Metric metric) {
        Integer count = counts.get(metric);
        return count != null ? count : history(metric).latestOr(metric == Metric.TASK_SLOTS_PER_NODE ? 1 : 0);
    }

    History history(Metric metric) {
        double[] slots = slots(metric).clone();
        Arrays.fill(slots, 0, (int) Math.min(History.slotsWithin(delay), slots.length), Double.NaN);
        return new History(metric, now, slots);
    }

    private double[] slots(Metric metric) {
        return metric == Metric.PENDING_TASKS && !samples.containsKey(metric)
                ? activePlusRunning()
                : samples.getOrDefault(metric, NO_SAMPLES);
    }

    private double[] activePlusRunning() {
        double[] active = slots(Metric.ACTIVE_TASKS);
        double[] running = slots(Metric.RUNNING_TASKS);
        double[] sum = Arrays.copyOf(active, Math.max(active.length, running.length));
        for (int slot = 0; slot < running.length; slot++) {
            sum[slot] += running[slot];
        }
        return sum;
    }

    private PoolMetrics withCount(Metric metric, int count) {
        return new PoolMetrics(now, delay, plus(counts, metric, count), targets, samples);
    }

    private static <V> Map<Metric, V> plus(Map<Metric, V> map, Metric metric, V value) {
        Map<Metric, V> copy = new EnumMap<>(Metric.class);
        copy.putAll(map);
        copy.put(metric, value);
        return copy;
    }

    private static int atLeast(int least, int value, String name) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", not " + value);
        }
        return value;
    }

    private static Duration withinHistory(Duration duration, String name) {
        if (duration.isNegative() || duration.compareTo(LONGEST_HISTORY) > 0) {
            throw new IllegalArgumentException(name + " must be from zero to 7 days, not " + duration);
        }
        return duration;
    }
}
