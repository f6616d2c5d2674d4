package dev.armature.files.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.core.Violation;
import dev.armature.files.Definition;
import dev.armature.files.FileLine;
import dev.armature.files.internal.export.PrintableJson;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** A check's results as SARIF 2.1.0, with what GitHub's code scanning asks for. */
public final class SarifReport {
    private static final String UNREADABLE = "file-unreadable";
    private static final String UNRESOLVED = "value-unresolved";

    private final List<Members> results = new ArrayList<>();
    private final Map<String, Members> rules = new LinkedHashMap<>();
    private final Map<String, Integer> timesSeen = new HashMap<>();

    private SarifReport() {}

    public static String of(CheckResults results) {
        SarifReport report = new SarifReport();
        results.unreadable().forEach(failure -> report.add(UNREADABLE, "error", failure.place(), "", failure.reason()));
        results.ofFiles().forEach(finding -> report.add(finding, ""));
        results.ofResources().forEach(report::addResource);
        Members driver = Members.of("name", "Armature").and("rules", List.copyOf(report.rules.values()));
        Members run = Members.of("tool", Members.of("driver", driver)).and("results", report.results);
        return PrintableJson.of(Members.of("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
                .and("version", "2.1.0")
                .and("runs", List.of(run)));
    }

    private void addResource(Definition definition, List<Finding> findings) {
        String named = " (" + definition + ")";
        findings.forEach(finding -> add(finding, named));
        definition.unresolved().forEach((path, reason) -> {
            String where = definition.terraformAddress(path).orElse(path);
            add(UNRESOLVED, "note", definition.place(path), where + named, Finding.describe(where, reason) + named);
        });
    }

    private void add(Finding finding, String named) {
        Violation violation = finding.violation();
        String level = violation.severity().name().toLowerCase(Locale.ROOT);
        String where = Objects.requireNonNullElse(finding.terraformAddress(), violation.path());
        add(violation.rule(), level, finding.place(), where + named, finding.description() + named);
    }

    /** The subject tells a result from the rule's others in its file, and stays the same when lines move. */
    private void add(String rule, String level, FileLine place, String subject, String message) {
        rules.computeIfAbsent(rule, SarifReport::rule);
        String uri = uri(place.file());
        String hash = UUID.nameUUIDFromBytes(
                        String.join("\n", rule, uri, subject).getBytes(UTF_8))
                .toString();
        Members location = Members.of("artifactLocation", Members.of("uri", uri))
                .and("region", Members.of("startLine", place.line()));
        results.add(Members.of("ruleId", rule)
                .and("level", level)
                .and("message", Members.of("text", message))
                .and("locations", List.of(Members.of("physicalLocation", location)))
                .and(
                        "partialFingerprints",
                        Members.of("primaryLocationLineHash", hash + ":" + timesSeen.merge(hash, 1, Integer::sum))));
    }

    private static Members rule(String id) {
        String title =
                id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1).replace('-', ' ');
        String description = switch (id) {
            case UNREADABLE -> "The file could not be read, so nothing in it was checked.";
            case UNRESOLVED -> "The value cannot be known offline, so it was not checked.";
            default -> "The file breaks Armature's rule " + id + ".";
        };
        String help = switch (id) {
            case UNREADABLE, UNRESOLVED -> "The message gives the cause. Armature's docs/files.md says what is read.";
            default ->
                "The message says what to change. Armature's docs/rules.md says what must hold, and how to skip a rule.";
        };
        return Members.of("id", id)
                .and("shortDescription", Members.of("text", title))
                .and("fullDescription", Members.of("text", description))
                .and("help", Members.of("text", help));
    }

    /** Code scanning wants a path from the repository's root, where a check runs. */
    private static String uri(Path file) {
        Path here = Path.of("").toAbsolutePath();
        Path absolute = file.toAbsolutePath().normalize();
        StringBuilder up = new StringBuilder();
        while (!absolute.startsWith(here) && here.getParent() != null) {
            here = here.getParent();
            up.append("../");
        }
        URI below = here.toUri().relativize(absolute.toUri());
        return (below.isAbsolute() ? "" : up) + below.toASCIIString();
    }
}
