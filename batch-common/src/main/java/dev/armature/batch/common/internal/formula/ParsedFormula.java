package dev.armature.batch.common.internal.formula;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A formula after parsing and checking, ready to run. */
public final class ParsedFormula {
    private final String text;
    private final List<Statement> statements;
    private final @Nullable NotAFormula refusal;
    private final List<Flaw> flaws;

    private ParsedFormula(
            String text, List<Statement> statements, @Nullable NotAFormula refusal, FindingCollector findings) {
        this.text = text;
        this.statements = statements;
        this.refusal = refusal;
        this.flaws = findings.inTextOrder();
    }

    public static ParsedFormula of(String text) {
        FindingCollector findings = new FindingCollector(text);
        try {
            List<Statement> statements = Parser.parse(text, findings);
            Checker.check(statements, findings);
            return new ParsedFormula(text, statements, null, findings);
        } catch (NotAFormula refusal) {
            findings.add(refusal.rule(), refusal.at(), refusal.reason());
            return new ParsedFormula(text, List.of(), refusal, findings);
        }
    }

    public List<Flaw> flaws() {
        return flaws;
    }

    public boolean sets(Setting setting) {
        return statements.stream().anyMatch(statement -> statement.sets(setting));
    }

    /** Whether each node that it takes away finishes its tasks first. */
    public boolean sparesTasks() {
        return Deallocation.sparesTasks(statements);
    }

    public Decision run(Readings readings) {
        return run(readings, true);
    }

    /** Leaves out the formula's own variables, which take longer to print than to work out. */
    public Decision runForTargets(Readings readings) {
        return run(readings, false);
    }

    private Decision run(Readings readings, boolean withVariables) {
        if (refusal != null) {
            return Decision.failed(readings, refusal.code(), Position.of(text, refusal.at()), refusal.reason());
        }
        return Evaluator.run(text, statements, readings, withVariables);
    }
}
