package dev.armature.client.internal.plan;

import dev.armature.core.internal.Audience;

/** Something that a plan's messages may tell the user to use. */
public enum Remedy {
    DRAINING("plan.draining(longestWait)", "--drain TIME"),
    RECYCLING("plan.recycling()", "--recycle"),
    REPLACEMENT("plan.allowingReplacement()", "--allow-replacement"),
    ERASURE("plan.allowingErasure()", "--allow-erasure"),
    RESENDING("plan.resending(path)", "--resend PATH"),
    DELETING("arm.planDeletion(resources)", "the delete command, and the same --endpoint if you gave one");

    private final String inJava;
    private final String onCommandLine;

    Remedy(String inJava, String onCommandLine) {
        this.inJava = inJava;
        this.onCommandLine = onCommandLine;
    }

    /** What the user would type. */
    @Override
    public String toString() {
        return Audience.choose(inJava, onCommandLine);
    }
}
