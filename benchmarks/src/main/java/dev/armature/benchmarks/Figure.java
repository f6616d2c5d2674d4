package dev.armature.benchmarks;

import java.util.Arrays;
import java.util.Locale;
import org.openjdk.jmh.util.ListStatistics;

/** A measurement and its margin of error. */
record Figure(double value, double margin) {
    /** The mean, and half of its 99.9% confidence interval. */
    static Figure mean(double[] samples) {
        ListStatistics statistics = new ListStatistics(samples);
        return new Figure(statistics.getMean(), statistics.getMeanErrorAt(0.999));
    }

    /** The median, and half of the interquartile range. */
    static Figure median(double[] samples) {
        double[] sorted = samples.clone();
        Arrays.sort(sorted);
        int n = sorted.length;
        return new Figure(sorted[n / 2], (sorted[3 * n / 4] - sorted[n / 4]) / 2);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, value < 100 ? "%.2f ± %.2f" : "%.0f ± %.0f", value, margin);
    }
}
