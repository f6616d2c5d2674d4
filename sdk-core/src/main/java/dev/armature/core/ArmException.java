package dev.armature.core;

import org.jspecify.annotations.Nullable;

/** The root of Armature's exceptions, all unchecked. Misuse of the API gets the JDK's exceptions instead. */
public abstract class ArmException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Not API. */
    protected ArmException(String message) {
        super(message);
    }

    /** Not API. */
    protected ArmException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
