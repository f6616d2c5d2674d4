package dev.armature.batch.common.internal.formula;

import org.jspecify.annotations.Nullable;

/** An assignment, or with no variable a bare expression. */
record Statement(Expr.@Nullable Name variable, Expr value) {
    boolean sets(Setting setting) {
        return variable != null && variable.global() instanceof Global.Writable written && written.setting() == setting;
    }
}
