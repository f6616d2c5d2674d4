package dev.armature.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Runs the sides of a comparison in turns of 20 milliseconds. A shared machine's speed drifts by a factor of two within
 * a minute, which would swamp the ratio of benchmarks that ran one after another.
 */
public class Race {
    private static final long TURN_NANOS = 20_000_000;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @State(Scope.Thread)
    public static class ContestSides {
        @Param
        public Contest contest = Contest.READ_POOL;

        private List<Callable<?>> sides = List.of();

        @Setup
        public void prepare() {
            sides = contest.sides();
        }
    }

    @State(Scope.Thread)
    public static class GrowthSides {
        @Param
        public Growth growth = Growth.READ_PAGE;

        private List<Callable<?>> sides = List.of();

        @Setup
        public void prepare() {
            sides = growth.sides();
        }
    }

    /** What one call cost each side in an iteration. JMH reports the public methods. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Costs {
        private final double[] calls = new double[3];
        private final double[] nanos = new double[3];
        private final double[] bytes = new double[3];

        @Setup(Level.Iteration)
        public void clear() {
            List.of(calls, nanos, bytes).forEach(totals -> Arrays.fill(totals, 0));
        }

        public double yardstickMicros() {
            return nanos[0] / calls[0] / 1_000;
        }

        public double time() {
            return ratio(nanos, 1);
        }

        public double memory() {
            return ratio(bytes, 1);
        }

        /** Armature's time over Microsoft's. */
        public double againstMicrosoft() {
            return calls[2] == 0 ? 0 : ratio(nanos, 1) / ratio(nanos, 2);
        }

        private double ratio(double[] totals, int side) {
            return (totals[side] / calls[side]) / (totals[0] / calls[0]);
        }
    }

    /** The rules are so much code that the JIT is at work on them for about ten seconds. */
    @Benchmark
    @Fork(2)
    @Warmup(iterations = 15, time = 1)
    @Measurement(iterations = 8, time = 500, timeUnit = TimeUnit.MILLISECONDS)
    public void contest(ContestSides state, Costs costs, Blackhole results) throws Exception {
        lap(state.sides, costs, results);
    }

    @Benchmark
    @Fork(1)
    @Warmup(iterations = 4, time = 1)
    @Measurement(iterations = 10, time = 500, timeUnit = TimeUnit.MILLISECONDS)
    public void growth(GrowthSides state, Costs costs, Blackhole results) throws Exception {
        lap(state.sides, costs, results);
    }

    private static void lap(List<Callable<?>> sides, Costs costs, Blackhole results) throws Exception {
        for (int side = 0; side < sides.size(); side++) {
            Callable<?> work = sides.get(side);
            long allocated = THREADS.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            long elapsed;
            do {
                results.consume(work.call());
                costs.calls[side]++;
                elapsed = System.nanoTime() - start;
            } while (elapsed < TURN_NANOS);
            costs.nanos[side] += (double) elapsed;
            costs.bytes[side] += (double) (THREADS.getCurrentThreadAllocatedBytes() - allocated);
        }
    }
}
