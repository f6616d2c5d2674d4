package dev.armature.conformance.rules;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A rule, and two values of one field: one that trips it, and the nearest that does not. It is an entry of a file in a
 * common module's {@code src/test/rules}, whose keys docs/architecture.md describes.
 */
record RuleCase(
        String rule,
        String base,
        Map<String, JsonNode> given,
        String field,
        JsonNode trips,
        JsonNode passes,
        String at,
        Boolean inPatches,
        String only,
        String passesOn,
        List<String> stillWarns) {
    RuleCase {
        given = Objects.requireNonNullElse(given, Map.of());
        inPatches = Objects.requireNonNullElse(inPatches, true);
        passesOn = Objects.requireNonNullElse(passesOn, base);
        stillWarns = Objects.requireNonNullElse(stillWarns, List.of());
    }

    /** Where the violation is. */
    String path() {
        if (at == null) {
            return field;
        }
        return at.startsWith(".") || at.startsWith("[") ? field + at : at;
    }

    /** Whether the case holds at the API version of this package. */
    boolean isFor(String versionPackage) {
        return only == null || versionPackage.contains(only);
    }
}
