package dev.armature.client;

import dev.armature.core.ArmException;

/** A plan was not applied, because that would delete or disturb more than was allowed. Nothing was written. */
public final class PlanRefusedException extends ArmException {
    private static final long serialVersionUID = 1L;

    /** Makes an exception whose message says why, and what to do. */
    public PlanRefusedException(String message) {
        super(message);
    }
}
