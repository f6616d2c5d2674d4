package dev.armature.batch.v20240701.autoscale;

import dev.armature.batch.v20240701.enums.ComputeNodeDeallocationOption;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What one run of a formula decided, here or on a live pool. It is immutable, and equal by value. */
public final class AutoScaleResult {
    private record Problem(String code, String message) {}

    private final int dedicated;
    private final int lowPriority;
    private final ComputeNodeDeallocationOption option;
    private final Map<String, String> variables;
    private final Optional<Problem> problem;

    private AutoScaleResult(
            double dedicated,
            double lowPriority,
            ComputeNodeDeallocationOption option,
            Map<String, String> variables,
            Optional<Problem> problem) {
        this.dedicated = (int) Math.max(0, dedicated);
        this.lowPriority = (int) Math.max(0, lowPriority);
        this.option = option;
        this.variables = Collections.unmodifiableMap(new TreeMap<>(variables));
        this.problem = problem;
    }

    static AutoScaleResult of(
            double dedicated, double lowPriority, ComputeNodeDeallocationOption option, Map<String, String> variables) {
        return new AutoScaleResult(dedicated, lowPriority, option, variables, Optional.empty());
    }

    static AutoScaleResult failed(PoolMetrics metrics, String code, Position position, String reason) {
        String message = "Line " + position.line() + ", Col " + position.column() + ": " + reason;
        return new AutoScaleResult(
                metrics.target(Setting.DEDICATED),
                metrics.target(Setting.LOW_PRIORITY),
                ComputeNodeDeallocationOption.REQUEUE,
                Map.of(),
                Optional.of(new Problem(code, message)));
    }

    /**
     * Reads the {@code results} of a pool's {@code autoScaleRun}. A target that the text leaves out is 0. The text never
     * holds an error: the service reports that beside it.
     *
     * @throws IllegalArgumentException if the text is not {@code name=value} pairs with a target among them
     */
    public static AutoScaleResult parse(String results) {
        return ResultsText.read(Objects.requireNonNull(results, "results"));
    }

    /** The dedicated nodes wanted. A fraction is dropped, and a negative target is 0. */
    public int targetDedicatedNodes() {
        return dedicated;
    }

    /** The low-priority nodes wanted. A fraction is dropped, and a negative target is 0. */
    public int targetLowPriorityNodes() {
        return lowPriority;
    }

    /** What happens to the tasks of a node that is removed; {@code REQUEUE} unless the formula says otherwise. */
    public ComputeNodeDeallocationOption deallocationOption() {
        return option;
    }

    /** The formula's own variables, sorted by name with any {@code $} kept, and valued as the service prints them. */
    public Map<String, String> variables() {
        return variables;
    }

    /** The service's code for why the run failed, such as {@code InsufficientSampleData}; empty if it did not. */
    public Optional<String> errorCode() {
        return problem.map(Problem::code);
    }

    /** Where and why the run failed; empty if it did not. */
    public Optional<String> errorMessage() {
        return problem.map(Problem::message);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AutoScaleResult that
                && dedicated == that.dedicated
                && lowPriority == that.lowPriority
                && option.equals(that.option)
                && variables.equals(that.variables)
                && problem.equals(that.problem);
    }

    @Override
    public int hashCode() {
        return Objects.hash(dedicated, lowPriority, option, variables, problem);
    }

    /** The result as the service prints it in {@code autoScaleRun.results}, or the error if the run failed. */
    @Override
    public String toString() {
        if (problem.isPresent()) {
            return "Failed with " + problem.get().code() + ": " + problem.get().message();
        }
        StringJoiner pairs = new StringJoiner(";")
                .add(Setting.DEDICATED.variable() + "=" + dedicated)
                .add(Setting.LOW_PRIORITY.variable() + "=" + lowPriority)
                .add(Setting.DEALLOCATION.variable() + "=" + option.wireValue().toLowerCase(Locale.ROOT));
        variables.forEach((name, value) -> pairs.add(name + "=" + value));
        return pairs.toString();
    }
}
