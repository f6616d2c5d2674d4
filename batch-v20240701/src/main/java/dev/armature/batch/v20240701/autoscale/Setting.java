package dev.armature.batch.v20240701.autoscale;

/** The service variables that a formula may set. */
enum Setting {
    DEDICATED("$TargetDedicatedNodes"),
    LOW_PRIORITY("$TargetLowPriorityNodes"),
    DEALLOCATION("$NodeDeallocationOption");

    private final String variable;

    Setting(String variable) {
        this.variable = variable;
    }

    String variable() {
        return variable;
    }

    boolean isTarget() {
        return this != DEALLOCATION;
    }

    Wanted wanted() {
        return isTarget() ? Wanted.NUMBER : Wanted.OPTION;
    }
}
