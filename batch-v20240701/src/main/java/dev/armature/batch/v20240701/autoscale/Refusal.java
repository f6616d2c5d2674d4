package dev.armature.batch.v20240701.autoscale;

/** Ends parsing: the text is not a formula, or is over a limit. It never leaves this package. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Rule rule;
    private final int at;
    private final String reason;

    Refusal(Rule rule, int at, String reason) {
        super(reason, null, false, false);
        this.rule = rule;
        this.at = at;
        this.reason = reason;
    }

    static Refusal syntax(int at, String reason) {
        return new Refusal(Rule.SYNTAX, at, reason);
    }

    Rule rule() {
        return rule;
    }

    int at() {
        return at;
    }

    String reason() {
        return reason;
    }

    /** The error code that the service gives such a formula. */
    String code() {
        return rule == Rule.SIZE ? "AutoScaleFormulaTooLong" : "AutoScalingFormulaSyntaxError";
    }
}
