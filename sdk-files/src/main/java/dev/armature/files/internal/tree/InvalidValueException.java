package dev.armature.files.internal.tree;

import dev.armature.files.DefinitionException;
import dev.armature.files.FileLine;

/** Why a value cannot be used, in words that quote nothing secure. Whoever knows its place adds that. */
public final class InvalidValueException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InvalidValueException(String reason) {
        super(reason, null, false, false);
    }

    public DefinitionException at(FileLine place) {
        return new DefinitionException(place, String.valueOf(getMessage()));
    }
}
