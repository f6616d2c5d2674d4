package dev.armature.files.internal.source;

import dev.armature.files.FileLine;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** An error or a warning of Bicep's own. */
public record BicepDiagnostic(FileLine place, String message) {
    private static final Pattern LINE =
            Pattern.compile("(?<file>.+?)\\((?<line>\\d{1,9}),\\d+\\) : (?<level>\\w+) (?<message>.*)");

    /** Those of one level. Bicep prints absolute paths, which become paths from the file as the user gave it. */
    static List<BicepDiagnostic> allIn(String printed, String level, Path given) {
        Path folder = given.toAbsolutePath().normalize().resolveSibling("");
        return printed.lines()
                .map(LINE::matcher)
                .filter(parts -> parts.matches() && parts.group("level").equals(level))
                .map(parts -> new BicepDiagnostic(
                        new FileLine(
                                beside(given, folder, Path.of(parts.group("file"))),
                                Integer.parseInt(parts.group("line"))),
                        parts.group("message").replace(folder + File.separator, "")))
                .distinct()
                .toList();
    }

    private static Path beside(Path given, Path folder, Path printed) {
        if (!Objects.equals(folder.getRoot(), printed.getRoot())) {
            return printed;
        }
        return given.resolveSibling(folder.relativize(printed));
    }
}
