package dev.armature.batch.common.internal.simulation;

import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * How long tasks waited, in milliseconds.
 *
 * @param p95 what 95 tasks in 100 do not exceed
 */
public record Waits(long mean, long p95) {
    static Waits of(LongStream waits) {
        long[] sorted = waits.toArray();
        if (sorted.length == 0) {
            return new Waits(0, 0);
        }
        Arrays.sort(sorted);
        return new Waits(
                Math.round(LongStream.of(sorted).average().orElseThrow()), sorted[(95 * sorted.length + 99) / 100 - 1]);
    }
}
