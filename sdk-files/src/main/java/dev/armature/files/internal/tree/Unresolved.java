package dev.armature.files.internal.tree;

import org.jspecify.annotations.Nullable;

/**
 * Stands for a value that cannot be known offline.
 *
 * @param missingParameter the parameter that has no value, if that is the reason
 */
public record Unresolved(
        String reason, Cause cause, @Nullable String missingParameter) {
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

    public static Element because(String reason) {
        return Element.of(new Unresolved(reason, Cause.OTHER));
    }

    /** For a parameter that has no value. */
    public static Element parameter(Element name) {
        String reason = "the parameter " + name + " has no value";
        return Element.of(new Unresolved(reason, Cause.OTHER, name.isSecure() ? null : name.text()));
    }

    public Unresolved asSecret() {
        return new Unresolved(reason, Cause.SECRET, missingParameter);
    }
}
