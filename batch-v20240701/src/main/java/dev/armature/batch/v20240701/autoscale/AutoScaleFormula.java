package dev.armature.batch.v20240701.autoscale;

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
    private final List<Statement> statements;
    private final @Nullable Refusal refusal;
    private final List<FormulaFinding> findings;

    private AutoScaleFormula(String text, List<Statement> statements, @Nullable Refusal refusal, Findings findings) {
        this.text = text;
        this.statements = statements;
        this.refusal = refusal;
        this.findings = findings.inTextOrder();
    }

    /** Parses and checks a formula. A bad one does not throw: its mistakes are in {@link #findings()}. */
    public static AutoScaleFormula parse(String text) {
        Findings findings = new Findings(Objects.requireNonNull(text, "text"));
        try {
            List<Statement> statements = Parser.parse(text, findings);
            Checker.check(statements, findings);
            return new AutoScaleFormula(text, statements, null, findings);
        } catch (Refusal refusal) {
            findings.add(refusal.rule(), refusal.at(), refusal.reason());
            return new AutoScaleFormula(text, List.of(), refusal, findings);
        }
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
        Objects.requireNonNull(metrics, "metrics");
        if (refusal != null) {
            return AutoScaleResult.failed(metrics, refusal.code(), Position.of(text, refusal.at()), refusal.reason());
        }
        return Evaluator.run(text, statements, metrics);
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
