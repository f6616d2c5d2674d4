package dev.armature.files.internal.report;

import dev.armature.core.Violation;
import dev.armature.core.internal.Wording;
import dev.armature.files.FileLine;
import org.jspecify.annotations.Nullable;

/** A violation, at the line that it is about. Terraform prints all on one line, so there its address says where. */
public record Finding(
        FileLine place, Violation violation, @Nullable String terraformAddress) {
    public Finding(FileLine place, Violation violation) {
        this(place, violation, null);
    }

    /** The path as the file has it, and the message. */
    String description() {
        if (terraformAddress != null) {
            return describe(terraformAddress, violation.message());
        }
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
