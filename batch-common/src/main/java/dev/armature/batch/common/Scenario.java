package dev.armature.batch.common;

import dev.armature.batch.common.internal.simulation.Settings;
import dev.armature.batch.common.internal.simulation.Workload;
import dev.armature.core.Model;
import dev.armature.core.internal.DurationText;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.rules.View;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A load and the pool that meets it, for {@link AutoScaleFormula#simulate}. The pool is new, and has no nodes. It is
 * immutable; a value out of range gets an {@link IllegalArgumentException}.
 */
public final class Scenario {
    final Settings settings;

    private Scenario(Settings settings) {
        this.settings = settings;
    }

    /** A builder with Batch's defaults, and our guesses where its behaviour is not documented. */
    public static Builder builder(TaskLoad load) {
        return new Builder(load.workload);
    }

    /** Builds a {@link Scenario}. */
    public static final class Builder {
        private final Workload load;
        private Instant start;
        private Optional<Duration> duration = Optional.empty();
        private int slotsPerNode = 1;
        private boolean packsNodes;
        private Duration interval = Duration.ofMinutes(15);
        private int quota = 10_000;
        private double dedicatedPrice = Double.NaN;
        private double lowPriorityPrice = Double.NaN;
        private OptionalDouble preemptionPercent = OptionalDouble.empty();
        private long seed;
        private Duration preemptedTime = Duration.ofHours(1);
        private Duration nodeStartTime = Duration.ofMinutes(5);
        private Duration sampleDelay = Duration.ofMinutes(1);
        private double lostSamples;
        private Duration history = Duration.ofDays(7);
        private Duration dataRetention = Duration.ofDays(7);
        private double busyCpu = 1;
        private boolean idleNodesGoFirst = true;
        private boolean drainsAreCancelled = true;
        private boolean leavingNodesCount = true;

        private Builder(Workload load) {
            this.load = load;
            start = load.start().orElse(Instant.parse("2030-01-07T09:00:00Z"));
        }

        /** Takes the slots, the fill type and the evaluation interval from a pool of any version, or its arguments. */
        public Builder pool(Model pool) {
            if (!Schema.of(pool).name().matches("Pool(Args)?")) {
                throw new IllegalArgumentException("pool must be a Pool or PoolArgs, not "
                        + Schema.of(pool).name());
            }
            View root = View.of(pool);
            root.field("scaleSettings.autoScale.evaluationInterval")
                    .as(Duration.class)
                    .ifPresent(this::interval);
            packsNodes = root.field("taskSchedulingPolicy.nodeFillType").is("Pack");
            return slotsPerNode(root.field("taskSlotsPerNode").numberOr(1));
        }

        /** Sets the task slots of a node, 1 to 256; 1 by default. */
        public Builder slotsPerNode(int slots) {
            slotsPerNode = within(slots, 1, 256, "The slots of a node");
            return this;
        }

        /** Sets how often the formula is evaluated, from 5 minutes to 168 hours; every 15 minutes by default. */
        public Builder interval(Duration time) {
            interval = within(time, Duration.ofMinutes(5), Duration.ofDays(7), "The interval");
            return this;
        }

        /** Sets the clock at the start. By default it is a recorded load's own, or else a Monday at 09:00 UTC. */
        public Builder start(Instant time) {
            start = within(time, Instant.EPOCH, Instant.parse("9990-01-01T00:00:00Z"), "The start");
            return this;
        }

        /** Sets how long to simulate. By default it ends once the tasks have, and the pool has shrunk as far as it will within a day. */
        public Builder duration(Duration time) {
            duration = Optional.of(within(time, Duration.ZERO, Workload.LONGEST, "The duration"));
            return this;
        }

        /** Sets the most nodes of each kind that the pool can get, up to 100,000; 10,000 by default. */
        public Builder quota(int nodes) {
            quota = within(nodes, 0, 100_000, "The quota");
            return this;
        }

        /** Sets what an hour of a node of each kind costs, in any currency. */
        public Builder prices(double dedicated, double lowPriority) {
            dedicatedPrice = within(dedicated, 0.0, 1e12, "A price");
            lowPriorityPrice = within(lowPriority, 0.0, 1e12, "A price");
            return this;
        }

        /** Sets how many in a hundred running spot nodes Azure takes back in an hour, 0 to 100. If it is not set, none is, and the result says so. */
        public Builder preemption(double percentPerHour) {
            preemptionPercent = OptionalDouble.of(within(percentPerHour, 0.0, 100.0, "The rate of pre-emption"));
            return this;
        }

        /** Sets the seed that decides which nodes are pre-empted and which samples are lost; 0 by default. */
        public Builder seed(long value) {
            seed = value;
            return this;
        }

        /** A guess: how long a pre-empted node stays away before it starts again; 1 hour by default. */
        public Builder preemptedTime(Duration time) {
            preemptedTime = within(time, Duration.ZERO, Workload.LONGEST, "The time that a node stays pre-empted");
            return this;
        }

        /** A guess: how long a new node costs money before it takes a task; 5 minutes by default. */
        public Builder nodeStartTime(Duration time) {
            nodeStartTime = within(time, Duration.ZERO, Workload.LONGEST, "The time that a node takes to start");
            return this;
        }

        /** A guess: how old the newest sample is; 1 minute by default. */
        public Builder sampleDelay(Duration time) {
            sampleDelay = within(time, Duration.ZERO, Workload.LONGEST, "The delay of samples");
            return this;
        }

        /** A guess: the share of samples that never arrive, 0 to 1; none by default. */
        public Builder lostSamples(double share) {
            lostSamples = within(share, 0.0, 1.0, "The share of lost samples");
            return this;
        }

        /** A guess: how long samples are kept, up to the default of 7 days. */
        public Builder history(Duration time) {
            history = within(time, Duration.ZERO, Duration.ofDays(7), "The history");
            return this;
        }

        /** A guess: how long {@code retaineddata} keeps a node after its last task; 7 days by default. */
        public Builder dataRetention(Duration time) {
            dataRetention = within(time, Duration.ZERO, Workload.LONGEST, "The retention of data");
            return this;
        }

        /** A guess: {@code $CPUPercent} when every slot is busy; 1 by default. */
        public Builder busyCpu(double value) {
            busyCpu = within(value, 0.0, 100.0, "The CPU use of a busy node");
            return this;
        }

        /** A guess: whether a shrink takes the least busy nodes, as by default, or the oldest. */
        public Builder idleNodesGoFirst(boolean value) {
            idleNodesGoFirst = value;
            return this;
        }

        /** A guess: whether a higher target takes back nodes that are finishing their tasks, as by default, or adds new ones. */
        public Builder drainsAreCancelled(boolean value) {
            drainsAreCancelled = value;
            return this;
        }

        /** A guess: whether such nodes count in {@code $CurrentDedicatedNodes} and its twin, as by default. */
        public Builder leavingNodesCount(boolean value) {
            leavingNodesCount = value;
            return this;
        }

        /** The scenario. */
        public Scenario build() {
            return new Scenario(new Settings(
                    load,
                    start,
                    duration,
                    slotsPerNode,
                    packsNodes,
                    interval,
                    quota,
                    dedicatedPrice,
                    lowPriorityPrice,
                    preemptionPercent,
                    seed,
                    preemptedTime,
                    nodeStartTime,
                    sampleDelay,
                    lostSamples,
                    history,
                    dataRetention,
                    busyCpu,
                    idleNodesGoFirst,
                    drainsAreCancelled,
                    leavingNodesCount));
        }

        private static <T extends Comparable<T>> T within(T value, T least, T most, String name) {
            if (value.compareTo(least) < 0 || value.compareTo(most) > 0) {
                throw new IllegalArgumentException(
                        name + " must be from " + shown(least) + " to " + shown(most) + ", not " + shown(value));
            }
            return value;
        }

        private static Object shown(Object value) {
            if (value instanceof Double number && Double.isFinite(number)) {
                return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            }
            return value instanceof Duration time && !time.isNegative() ? DurationText.of(time) : value;
        }
    }
}
