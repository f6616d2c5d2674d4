package dev.armature.files.internal.report;

import dev.armature.core.JsonObject;
import dev.armature.files.Definition;
import dev.armature.files.FileLine;
import dev.armature.files.internal.export.PrintableJson;
import java.util.ArrayList;
import java.util.List;

/** A check's results for programs, with each resource's masked body. */
public final class JsonCheckReport {
    private JsonCheckReport() {}

    public static String of(CheckResults results) {
        List<Members> resources = new ArrayList<>();
        results.ofResources().forEach((definition, findings) -> resources.add(resource(definition, findings)));
        List<Members> unreadable = results.unreadable().stream()
                .map(failure -> withPlace(new Members(), failure.place()).and("message", failure.getMessage()))
                .toList();
        return PrintableJson.of(Members.of("resources", resources)
                .and("otherResources", results.otherResources())
                .and("violations", violations(results.ofFiles()))
                .and("unreadable", unreadable));
    }

    private static Members resource(Definition definition, List<Finding> findings) {
        return Members.of("file", definition.place().file().toString())
                .and("type", definition.type().armType())
                .and("name", definition.name().orElse(null))
                .and("apiVersion", definition.type().apiVersion())
                .and("body", definition.body())
                .and("unresolved", List.copyOf(definition.unresolved().keySet()))
                .and("reasons", definition.unresolved())
                .and("violations", violations(findings));
    }

    private static List<Members> violations(List<Finding> findings) {
        return findings.stream().map(JsonCheckReport::violation).toList();
    }

    private static Members violation(Finding finding) {
        Members json = new Members();
        JsonObject.parse(finding.violation().toJson()).forEach(json::and);
        if (finding.terraformAddress() != null) {
            json.and("terraformAddress", finding.terraformAddress());
        }
        return withPlace(json, finding.place());
    }

    private static Members withPlace(Members json, FileLine place) {
        return json.and("file", place.file().toString()).and("line", place.line());
    }
}
