package dev.armature.batch.common.internal.simulation;

import dev.armature.batch.common.Metric;
import dev.armature.batch.common.internal.formula.History;
import dev.armature.batch.common.internal.formula.Readings;
import dev.armature.batch.common.internal.formula.Series;
import dev.armature.batch.common.internal.formula.Setting;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** The samples that Batch takes of a simulated pool, one every 30 seconds. */
final class SampleLog {
    static final long PERIOD = History.PERIOD.toMillis();

    private final Map<Metric, ToDoubleFunction<Cluster>> probes = new EnumMap<>(Metric.class);
    private final Map<Metric, double[]> values = new EnumMap<>(Metric.class);
    private final BitSet lost = new BitSet();
    private final SplittableRandom random;
    private final Settings settings;

    /** How many samples a formula can reach. Older ones are overwritten, as a year's would fill a small heap. */
    private final int kept;

    private int count;

    SampleLog(Settings settings) {
        this.settings = settings;
        random = new SplittableRandom(settings.seed());
        long reach =
                History.slotsWithin(settings.history()) + settings.sampleDelay().toMillis() / PERIOD + 2;
        kept = (int) Math.min(reach, Integer.MAX_VALUE);
        probes.put(Metric.ACTIVE_TASKS, Cluster::waiting);
        probes.put(Metric.RUNNING_TASKS, pool -> pool.running);
        probes.put(Metric.SUCCEEDED_TASKS, pool -> pool.completed);
        probes.put(Metric.FAILED_TASKS, pool -> pool.terminated);
        probes.put(
                Metric.CPU_PERCENT,
                pool -> settings.busyCpu() * pool.usedSlots / Math.max(1, pool.readyNodes * settings.slotsPerNode()));
        probes.put(Metric.CURRENT_DEDICATED_NODES, pool -> current(pool.dedicated));
        probes.put(Metric.CURRENT_LOW_PRIORITY_NODES, pool -> current(pool.lowPriority));
        probes.put(Metric.PREEMPTED_NODE_COUNT, pool -> pool.lowPriority.preempted.size());
        probes.put(Metric.USABLE_NODE_COUNT, pool -> pool.readyNodes);
        probes.put(Metric.TASK_SLOTS_PER_NODE, pool -> settings.slotsPerNode());
        probes.put(Metric.SAMPLE_NODE_COUNT, Cluster::nodes);
    }

    void take(Cluster pool) {
        lost.set(count, random.nextDouble() < settings.lostSamples());
        probes.forEach((metric, probe) -> {
            double[] samples = values.computeIfAbsent(metric, key -> new double[64]);
            if (count % kept == samples.length) {
                samples = Arrays.copyOf(samples, Math.min(kept, 2 * samples.length));
                values.put(metric, samples);
            }
            samples[count % kept] = probe.applyAsDouble(pool);
        });
        count++;
    }

    /** Late samples still fill a window, as they do on a live pool: it ends at the newest that has arrived. */
    Readings readings(Cluster pool) {
        int arrived = (int)
                Math.max(0, Math.min(count, (pool.now - settings.sampleDelay().toMillis()) / PERIOD));
        int length = (int) Math.min(arrived, History.slotsWithin(settings.history()));
        Map<Metric, Series> series = new EnumMap<>(Metric.class);
        values.forEach((metric, samples) -> series.put(
                metric,
                new Series(
                        length,
                        slot -> lost.get(arrived - 1 - slot) ? Double.NaN : samples[(arrived - 1 - slot) % kept])));
        Map<Metric, Integer> counts = Map.of(
                Metric.CURRENT_DEDICATED_NODES, current(pool.dedicated),
                Metric.CURRENT_LOW_PRIORITY_NODES, current(pool.lowPriority),
                Metric.USABLE_NODE_COUNT, pool.readyNodes,
                Metric.TASK_SLOTS_PER_NODE, settings.slotsPerNode());
        Map<Setting, Integer> targets =
                Map.of(Setting.DEDICATED, pool.dedicated.target, Setting.LOW_PRIORITY, pool.lowPriority.target);
        return new Readings(settings.start().plusMillis(pool.now), Duration.ZERO, counts, targets, series);
    }

    private int current(NodeGroup group) {
        return settings.leavingNodesCount() ? group.size() : group.staying.size();
    }
}
