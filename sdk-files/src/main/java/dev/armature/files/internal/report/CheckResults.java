package dev.armature.files.internal.report;

import dev.armature.core.Severity;
import dev.armature.files.Definition;
import dev.armature.files.DefinitionException;
import dev.armature.files.FileLine;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that a check found.
 *
 * @param ofResources in the order of the files
 * @param ofFiles the findings that belong to no resource
 * @param emptyFiles the first lines of the files that have no pool or fleet resource
 */
public record CheckResults(
        Map<Definition, List<Finding>> ofResources,
        List<Finding> ofFiles,
        List<FileLine> emptyFiles,
        List<DefinitionException> unreadable,
        int otherResources) {

    Stream<Finding> findings() {
        return Stream.concat(ofFiles.stream(), ofResources.values().stream().flatMap(List::stream));
    }

    public long count(Severity severity) {
        return findings()
                .filter(finding -> finding.violation().severity() == severity)
                .count();
    }
}
