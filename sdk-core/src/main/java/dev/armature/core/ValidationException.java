package dev.armature.core;

import java.util.List;

/** A request was not made, because it breaks at least one rule whose severity is {@link Severity#ERROR}. */
public final class ValidationException extends ArmException {
    private static final long serialVersionUID = 1L;
    private static final int MOST_SHOWN = 25;

    /** What was found. */
    private final Violation[] violations;

    /** Makes an exception whose message lists the errors among these violations. */
    public ValidationException(List<Violation> violations) {
        super(describe(violations));
        this.violations = violations.toArray(new Violation[0]);
    }

    /** Every error and warning of the rules that were not skipped. */
    public List<Violation> violations() {
        return List.of(violations);
    }

    private static String describe(List<Violation> violations) {
        StringBuilder lines = new StringBuilder();
        int errors = 0;
        for (Violation violation : violations) {
            if (violation.severity() == Severity.ERROR) {
                errors++;
                if (errors <= MOST_SHOWN) {
                    lines.append("\n  ").append(violation);
                }
            } else if (violation.path().isEmpty()) {
                // A warning with no path is about the call itself, and may be why an error was not skipped.
                lines.append("\n  ").append(violation);
            }
        }

        if (errors > MOST_SHOWN) {
            lines.append("\n  and ").append(errors - MOST_SHOWN).append(" more");
        }
        return "The request has " + errors + (errors == 1 ? " error:" : " errors:") + lines;
    }
}
