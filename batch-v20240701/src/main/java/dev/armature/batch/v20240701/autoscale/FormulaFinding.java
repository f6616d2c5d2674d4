package dev.armature.batch.v20240701.autoscale;

import dev.armature.core.Severity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A mistake, or a likely one, at one place in a formula. */
public final class FormulaFinding {
    private final Rule rule;
    private final Position position;
    private final String message;

    FormulaFinding(Rule rule, Position position, String message) {
        this.rule = rule;
        this.position = position;
        this.message = message;
    }

    /** The id of the rule, such as {@code autoscale-formula-syntax}. */
    public String rule() {
        return rule.id();
    }

    /** Whether this is an error or a warning. Each rule has one severity. */
    public Severity severity() {
        return rule.severity();
    }

    /** The line, counted from 1. */
    public int line() {
        return position.line();
    }

    /** The column, counted from 1. */
    public int column() {
        return position.column();
    }

    /** What is wrong and what to do about it, without the line and column. */
    public String message() {
        return message;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FormulaFinding that
                && rule == that.rule
                && position.equals(that.position)
                && message.equals(that.message);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rule.id(), position, message);
    }

    /** One line with the severity, the place, the message and the rule. */
    @Override
    public String toString() {
        return severity() + " at line " + line() + ", column " + column() + ": " + message + " [" + rule() + "]";
    }
}
