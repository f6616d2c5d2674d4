package dev.armature.batch.common.internal.formula;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The functions over numbers and vectors. Arguments have been held to the signature already. */
final class Maths {
    // Each v = vec(v, v) doubles a vector, so a few statements could otherwise fill the heap.
    private static final int LONGEST_VECTOR = 50_000;

    private Maths() {}

    static Object apply(BuiltIn function, List<Object> arguments) {
        return switch (function) {
            case LG -> each(arguments, Maths::log2);
            case LN -> each(arguments, Math::log);
            case LOG -> each(arguments, Math::log10);
            case CEIL -> each(arguments, Math::ceil);
            case FLOOR -> each(arguments, Math::floor);
            case ROUND -> each(arguments, Maths::round);
            case VEC -> flatten(arguments);
            case VAL -> element((double[]) arguments.get(0), (Double) arguments.get(1));
            case PERCENTILE -> percentile((double[]) arguments.get(0), (Double) arguments.get(1));
            default -> FormulaValues.finite(aggregate(function, flatten(arguments)));
        };
    }

    private static double aggregate(BuiltIn function, double[] all) {
        DoubleSummaryStatistics totals = new DoubleSummaryStatistics();
        for (double number : all) {
            totals.accept(number);
        }
        return switch (function) {
            case LEN -> all.length;
            case SUM -> totals.getSum();
            case NORM -> Math.sqrt(squaresAround(0, all));
            case AVG -> notEmpty(totals).getAverage();
            case MIN -> notEmpty(totals).getMin();
            case MAX -> notEmpty(totals).getMax();
            case RANGE -> notEmpty(totals).getMax() - totals.getMin();
            case STD -> Math.sqrt(squaresAround(notEmpty(totals).getAverage(), all) / (all.length - 1));
            default -> throw new AssertionError(function);
        };
    }

    private static DoubleSummaryStatistics notEmpty(DoubleSummaryStatistics totals) {
        if (totals.getCount() == 0) {
            throw empty();
        }
        return totals;
    }

    private static double squaresAround(double centre, double[] all) {
        return Arrays.stream(all).map(x -> (x - centre) * (x - centre)).sum();
    }

    /** A number for one number, otherwise a vector. */
    private static Object each(List<Object> arguments, DoubleUnaryOperator function) {
        double[] results = flatten(arguments);
        for (int i = 0; i < results.length; i++) {
            results[i] = FormulaValues.finite(function.applyAsDouble(results[i]));
        }
        return arguments.size() == 1 && arguments.get(0) instanceof Double ? (Object) results[0] : results;
    }

    private static double log2(double x) {
        // Dividing logarithms is off by a hair for some powers of two, which ceil would turn into a whole node.
        int exponent = Math.getExponent(x);
        return exponent + Math.log(Math.scalb(x, -exponent)) / Math.log(2);
    }

    private static double round(double x) {
        return Math.abs(x % 1) == 0.5 ? x + Math.copySign(0.5, x) : Math.rint(x);
    }

    private static double element(double[] vector, double index) {
        if (index < 0 || index >= vector.length) {
            throw new Failure(
                    "There is no element " + FormulaValues.print(index) + " in a vector of " + vector.length + ".");
        }
        return vector[(int) index];
    }

    private static double percentile(double[] vector, double percent) {
        if (percent < 0 || percent > 100) {
            throw new Failure("A percentile is from 0 to 100, not " + FormulaValues.print(percent) + ".");
        } else if (vector.length == 0) {
            throw empty();
        }
        double[] sorted = Arrays.stream(vector).sorted().toArray();
        int rank = (int) Math.ceil(percent * sorted.length / 100);
        return sorted[Math.max(rank, 1) - 1];
    }

    private static double[] flatten(List<Object> arguments) {
        long length = 0;
        for (Object argument : arguments) {
            length += asVector(argument).length;
        }
        if (length > LONGEST_VECTOR) {
            throw new Failure("The arguments hold more than " + LONGEST_VECTOR + " numbers.");
        }
        DoubleBuffer all = DoubleBuffer.allocate((int) length);
        arguments.forEach(argument -> all.put(asVector(argument)));
        return all.array();
    }

    private static double[] asVector(Object value) {
        return value instanceof double[] vector ? vector : new double[] {(Double) value};
    }

    private static Failure empty() {
        return new Failure("The vector is empty. Give it a fallback, as in max(0, vector).");
    }
}
