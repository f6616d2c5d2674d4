package dev.armature.files.internal.report;

import dev.armature.core.Severity;
import dev.armature.core.Violation;
import dev.armature.core.internal.Wording;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A check's results for people. */
public final class TextReport {
    private TextReport() {}

    public static List<String> lines(CheckResults results, Function<Severity, String> label) {
        // The copies of a loop often have the same to say.
        Set<String> lines = new LinkedHashSet<>();
        results.ofFiles().forEach(finding -> lines.add(line(finding, label)));
        results.emptyFiles().forEach(file -> lines.add(file + ": note no pool or fleet resource is deployed here"));
        results.ofResources().forEach((definition, findings) -> {
            findings.stream()
                    .sorted(Comparator.comparing(finding -> finding.place().line()))
                    .forEach(finding -> lines.add(line(finding, label) + " (" + definition + ")"));
            definition
                    .unresolved()
                    .forEach((path, reason) -> lines.add(definition.place(path) + ": note unresolved "
                            + Finding.describe(definition.terraformAddress(path).orElse(path), reason)));
        });
        return List.copyOf(lines);
    }

    private static String line(Finding finding, Function<Severity, String> label) {
        Violation violation = finding.violation();
        return finding.place() + ": " + label.apply(violation.severity()) + " " + violation.rule() + " "
                + finding.description();
    }

    public static String summary(CheckResults results) {
        StringBuilder summary = new StringBuilder(
                        Wording.counted(results.ofResources().size(), "resource"))
                .append(": ")
                .append(Wording.counted(results.count(Severity.ERROR), "error"))
                .append(", ")
                .append(Wording.counted(results.count(Severity.WARNING), "warning"));
        int unresolved = results.ofResources().keySet().stream()
                .mapToInt(definition -> definition.unresolved().size())
                .sum();
        if (unresolved > 0) {
            summary.append(", ").append(unresolved).append(" unresolved");
        }
        if (results.otherResources() > 0) {
            summary.append(". Passed over ").append(Wording.counted(results.otherResources(), "resource"));
            summary.append(" of another type");
        }
        if (!results.unreadable().isEmpty()) {
            summary.append(". ").append(Wording.counted(results.unreadable().size(), "file"));
            summary.append(" could not be read");
        }
        return summary.toString();
    }
}
