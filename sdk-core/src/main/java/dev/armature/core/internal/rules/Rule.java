package dev.armature.core.internal.rules;

import dev.armature.core.Severity;
import java.util.List;

/**
 * A rule's id and severity, and when it applies.
 *
 * @param alsoReads the paths given to {@link #alsoReading}
 */
public record Rule(String id, Severity severity, Scope scope, List<String> alsoReads) {
    public enum Scope {
        /** Whatever the {@code Validation} says. */
        ALWAYS,
        UNLESS_SKIPPED,
        /** The rule asks for a field to be present, and a patch may leave any field to the resource as it stands. */
        UNLESS_SKIPPED_OR_PATCH
    }

    public static Rule of(String id, Severity severity) {
        return new Rule(id, severity, Scope.UNLESS_SKIPPED, List.of());
    }

    public static Rule error(String id) {
        return of(id, Severity.ERROR);
    }

    public static Rule warning(String id) {
        return of(id, Severity.WARNING);
    }

    public Rule always() {
        return new Rule(id, severity, Scope.ALWAYS, alsoReads);
    }

    public Rule notInPatches() {
        return new Rule(id, severity, Scope.UNLESS_SKIPPED_OR_PATCH, alsoReads);
    }

    /**
     * For a rule that only one particular value in another field can satisfy, such as a name that must be declared
     * there. While anything at these paths is unresolved, the rule is silent.
     */
    public Rule alsoReading(String... paths) {
        return new Rule(id, severity, scope, List.of(paths));
    }
}
