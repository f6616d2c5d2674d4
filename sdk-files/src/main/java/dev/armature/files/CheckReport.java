package dev.armature.files;

import dev.armature.core.JsonReport;
import dev.armature.core.Severity;
import dev.armature.core.Validation;
import dev.armature.files.internal.report.CheckResults;
import dev.armature.files.internal.report.Finding;
import dev.armature.files.internal.report.JsonCheckReport;
import dev.armature.files.internal.report.SarifReport;
import dev.armature.files.internal.report.TextReport;
import dev.armature.files.internal.source.FileContents;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a check of files found. No form of it shows a secret, or holds a character that could steer a terminal. */
public final class CheckReport implements JsonReport {
    private final CheckResults results;

    CheckReport(DefinitionSet set, List<DefinitionException> unreadable, List<Finding> hazards, Validation validation) {
        SetFindings findings = new SetFindings(set, validation);
        List<FileLine> emptyFiles = set.files.stream()
                .filter(file -> file.resources().isEmpty())
                .map(FileContents::start)
                .toList();
        results = new CheckResults(
                findings.ofResources(),
                Stream.of(set.unreadTemplates(validation), set.bicepWarnings(validation), findings.ofFiles(), hazards)
                        .flatMap(List::stream)
                        .toList(),
                emptyFiles,
                List.copyOf(unreadable),
                set.otherResources());
    }

    /** Whether any violation is an error. */
    public boolean hasErrors() {
        return results.count(Severity.ERROR) > 0;
    }

    /** Why each file that could not be read could not be. */
    public List<DefinitionException> unreadable() {
        return results.unreadable();
    }

    /**
     * A line for each violation and each unresolved value, which starts with its place.
     *
     * @param label gives the word for a severity, which may be in colour
     */
    public List<String> lines(Function<Severity, String> label) {
        return TextReport.lines(results, label);
    }

    /** One line of counts. */
    public String summary() {
        return TextReport.summary(results);
    }

    /** Each resource with its masked body, its unresolved paths and its violations. */
    @Override
    public String toJson() {
        return JsonCheckReport.of(results);
    }

    /** SARIF 2.1.0, with paths from the working directory. */
    public String toSarif() {
        return SarifReport.of(results);
    }

    /** The lines, and then the summary. */
    @Override
    public String toString() {
        Stream<String> lines = lines(severity -> severity.name().toLowerCase(Locale.ROOT)).stream();
        return Stream.concat(lines, Stream.of(summary())).collect(Collectors.joining("\n"));
    }
}
