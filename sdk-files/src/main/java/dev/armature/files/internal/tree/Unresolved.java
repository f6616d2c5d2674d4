package dev.armature.files.internal.tree;

import org.jspecify.annotations.Nullable;

/**
 * Stands for a value that cannot be known offline.
 *
 * @param missingParameter the parameter that has no value, if that is the reason
 * @param isParameter whether the value is that parameter's, and not something worked out from it
 * @param sketch for a resource id that lacks only its subscription or group: the id with a question mark for each
 */
public record Unresolved(
        String reason,
        Cause cause,
        @Nullable String missingParameter,
        boolean isParameter,
        @Nullable String sketch) {
    public enum Cause {
        /** It is a name in the resource's id, which neither the file nor the caller gives. */
        ADDRESS,
        /** It would be known if the caller said where the resource is. */
        SCOPE,
        /** It comes of a secure parameter, so an export would leave it out anyway. */
        SECRET,
        OTHER
    }

    public Unresolved(String reason, Cause cause) {
        this(reason, cause, null);
    }

    public Unresolved(String reason, Cause cause, @Nullable String missingParameter) {
        this(reason, cause, missingParameter, missingParameter != null, null);
    }

    public static Element because(String reason) {
        return Element.of(new Unresolved(reason, Cause.OTHER));
    }

    /** For a parameter that has no value. */
    public static Element parameter(Element name) {
        String reason = "the parameter " + name + " has no value";
        return Element.of(new Unresolved(reason, Cause.OTHER, name.isSecure() ? null : name.text()));
    }

    public Unresolved asSecret() {
        return new Unresolved(reason, Cause.SECRET, missingParameter, isParameter, sketch);
    }

    /** For a value that is worked out from this one. */
    public Unresolved derived(@Nullable String otherSketch) {
        return new Unresolved(reason, cause, missingParameter, false, otherSketch);
    }
}
