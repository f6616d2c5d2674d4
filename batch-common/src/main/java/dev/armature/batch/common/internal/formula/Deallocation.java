package dev.armature.batch.common.internal.formula;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Works out whether a formula lets running tasks finish, whatever the load. */
final class Deallocation {
    private static final Set<String> PATIENT_OPTIONS = Set.of("taskcompletion", "retaineddata");

    /** The variables that are sure to hold one of those options. */
    private final Set<String> patient = new HashSet<>();

    private Deallocation() {}

    static boolean sparesTasks(List<Statement> statements) {
        Deallocation known = new Deallocation();
        boolean hasTarget = false;
        for (Statement statement : statements) {
            if (hasTarget && mayStop(statement.value()) && !known.isOptionPatient()) {
                return false;
            }
            known.note(statement);
            hasTarget |= statement.sets(Setting.DEDICATED) || statement.sets(Setting.LOW_PRIORITY);
        }
        return known.isOptionPatient();
    }

    private boolean isOptionPatient() {
        return patient.contains(Setting.DEALLOCATION.variable());
    }

    private void note(Statement statement) {
        Expr.Name variable = statement.variable();
        if (variable != null && isPatient(statement.value())) {
            patient.add(variable.text());
        } else if (variable != null) {
            patient.remove(variable.text());
        }
    }

    private boolean isPatient(Expr value) {
        if (value instanceof Expr.Choice choice) {
            return isPatient(choice.then()) && isPatient(choice.otherwise());
        }
        if (value instanceof Expr.Name name) {
            return PATIENT_OPTIONS.contains(name.text()) || patient.contains(name.text());
        }
        return value instanceof Expr.Literal literal
                && PATIENT_OPTIONS.contains(literal.value().toString().toLowerCase(Locale.ROOT));
    }

    private static boolean mayStop(Expr value) {
        if (value instanceof Expr.Choice choice) {
            return mayStop(choice.then()) || mayStop(choice.otherwise());
        }
        return value instanceof Expr.Call call && call.name().equals("stop");
    }
}
