package dev.armature.files.internal.report;

import dev.armature.core.Violation;
import dev.armature.core.internal.Wording;
import dev.armature.files.FileLine;

/** A violation, at the line that it is about. */
public record Finding(FileLine place, Violation violation) {
    /** The path as the file has it, and the message. */
    String description() {
        return violation.path().isEmpty()
                ? Wording.escaped(violation.message())
                : describe(violation.path(), violation.message());
    }

    static String describe(String path, String message) {
        // No file has this step, which only says where a model keeps what it does not know.
        String inFile = path.replaceFirst("\\badditionalProperties(\\.properties(?=[.\\[]))?\\.?", "");
        return Wording.escaped(inFile) + ": " + Wording.escaped(message);
    }
}
