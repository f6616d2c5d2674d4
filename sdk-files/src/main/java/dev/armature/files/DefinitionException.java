package dev.armature.files;

import dev.armature.core.ArmException;
import dev.armature.core.internal.Wording;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file cannot be understood, or a resource in it cannot be made into arguments. The message starts with the place. */
public final class DefinitionException extends ArmException {
    private static final long serialVersionUID = 1L;

    private final transient FileLine place;
    private final String reason;

    /** Makes one whose message is the place followed by the reason, with what cannot be printed escaped. */
    public DefinitionException(FileLine place, String reason) {
        super(place + ": " + printable(reason));
        this.reason = reason;
        this.place = place;
    }

    /** The file, and the line as near as it is known. */
    public FileLine place() {
        return place;
    }

    /** The message without the place. */
    public String reason() {
        return printable(reason);
    }

    private static String printable(String reason) {
        return Stream.of(reason.split("\n")).map(Wording::escaped).collect(Collectors.joining("\n"));
    }
}
