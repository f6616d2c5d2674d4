package dev.armature.batch.common;

import dev.armature.batch.common.internal.formula.ParsedFormula;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An autoscale formula, parsed and checked. It is immutable, and equal to any other with the same text.
 *
 * <p>{@link #findings()} lists its mistakes, and {@link #evaluate} shows what it would do to a pool.
 */
public final class AutoScaleFormula {
    private final String text;
    private final ParsedFormula parsed;
    private final List<FormulaFinding> findings;

    private AutoScaleFormula(String text) {
        this.text = text;
        this.parsed = ParsedFormula.of(text);
        this.findings = parsed.flaws().stream().map(FormulaFinding::new).toList();
    }

    /** Parses and checks a formula. A bad one does not throw: its mistakes are in {@link #findings()}. */
    public static AutoScaleFormula parse(String text) {
        return new AutoScaleFormula(Objects.requireNonNull(text, "text"));
    }

    /** The formula that holds a pool at one size: a baseline to simulate others against. */
    public static AutoScaleFormula fixed(int dedicated, int lowPriority) {
        return parse("$TargetDedicatedNodes = " + dedicated + "; $TargetLowPriorityNodes = " + lowPriority + ";");
    }

    /** The errors and warnings, in the order of the text. Checking ends at a syntax error or a broken limit. */
    public List<FormulaFinding> findings() {
        return findings;
    }

    /**
     * Runs the formula once. A failure does not throw: the result then has an {@link AutoScaleResult#errorCode()} and
     * the pool's present targets. The same metrics always give the same result, even with {@code rand()}.
     */
    public AutoScaleResult evaluate(PoolMetrics metrics) {
        return new AutoScaleResult(parsed.run(Objects.requireNonNull(metrics, "metrics").readings));
    }

    /** Plays a load through a pool that this formula scales. The same scenario always gives the same result. */
    public Simulation simulate(Scenario scenario) {
        return Simulation.of(parsed, scenario.settings);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AutoScaleFormula that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** The formula's text, as given. */
    @Override
    public String toString() {
        return text;
    }
}
