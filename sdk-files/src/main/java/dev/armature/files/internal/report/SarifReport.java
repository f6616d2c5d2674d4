package dev.armature.files.internal.report;

import dev.armature.core.Severity;
import dev.armature.core.Violation;
import dev.armature.files.DefinitionException;
import dev.armature.files.internal.export.PrintableJson;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A check's results as SARIF 2.1.0, which code scanning takes. */
public final class SarifReport {
    private SarifReport() {}

    public static String of(CheckResults results) {
        List<Finding> findings = Stream.concat(
                        results.unreadable().stream().map(SarifReport::finding), results.findings())
                .toList();
        List<Members> rules = findings.stream()
                .map(finding -> finding.violation().rule())
                .distinct()
                .map(rule -> Members.of("id", rule))
                .toList();
        Members driver = Members.of("name", "Armature").and("rules", rules);
        Members run = Members.of("tool", Members.of("driver", driver))
                .and("results", findings.stream().map(SarifReport::result).toList());
        return PrintableJson.of(Members.of("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
                .and("version", "2.1.0")
                .and("runs", List.of(run)));
    }

    private static Finding finding(DefinitionException failure) {
        String message = String.valueOf(failure.getMessage());
        return new Finding(failure.place(), Violation.of("file-unreadable", "", Severity.ERROR, message));
    }

    private static Members result(Finding finding) {
        Members location = Members.of(
                        "artifactLocation",
                        Members.of("uri", uri(finding.place().file())))
                .and("region", Members.of("startLine", finding.place().line()));
        return Members.of("ruleId", finding.violation().rule())
                .and("level", finding.violation().severity().name().toLowerCase(Locale.ROOT))
                .and("message", Members.of("text", finding.description()))
                .and("locations", List.of(Members.of("physicalLocation", location)));
    }

    /** Code scanning wants a path from the repository's root, where a check runs. */
    private static String uri(Path file) {
        URI here = Path.of("").toAbsolutePath().toUri();
        return here.relativize(file.toAbsolutePath().normalize().toUri()).toASCIIString();
    }
}
