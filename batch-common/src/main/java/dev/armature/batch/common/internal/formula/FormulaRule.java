package dev.armature.batch.common.internal.formula;

import static dev.armature.core.Severity.ERROR;
import static dev.armature.core.Severity.WARNING;

import dev.armature.core.Severity;
import dev.armature.core.internal.rules.Rule;

/** The kinds of finding. Whatever the service is not known to refuse is a warning. */
public enum FormulaRule {
    SIZE("size", ERROR),
    STATEMENTS("statements", ERROR),
    SYNTAX("syntax", ERROR),
    UNKNOWN_NAME("unknown-name", ERROR),
    READ_ONLY("read-only", ERROR),
    TYPE("type", ERROR),
    ARGUMENTS("arguments", ERROR),
    TIME("time", ERROR),
    UNGUARDED_SAMPLE("unguarded-sample", WARNING),
    NO_TARGET("no-target", WARNING),
    SPELLING("spelling", WARNING),
    RETIRED_METRIC("retired-metric", WARNING),
    UNCONFIRMED("unconfirmed", WARNING);

    private final String id;
    private final Severity severity;

    FormulaRule(String name, Severity severity) {
        this.id = "autoscale-formula-" + name;
        this.severity = severity;
    }

    public String id() {
        return id;
    }

    public Severity severity() {
        return severity;
    }

    public Rule rule() {
        return Rule.of(id, severity);
    }
}
