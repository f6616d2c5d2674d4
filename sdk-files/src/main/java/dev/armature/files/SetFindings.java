package dev.armature.files;

import static java.util.Objects.requireNonNull;

import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.planning.SetCheck;
import dev.armature.core.internal.planning.SetRules;
import dev.armature.core.internal.planning.SetRules.Item;
import dev.armature.core.internal.rules.KnownRules;
import dev.armature.core.internal.rules.Rule;
import dev.armature.files.internal.FileRules;
import dev.armature.files.internal.bind.DeclaredResource;
import dev.armature.files.internal.report.Finding;
import dev.armature.files.internal.source.FileContents;
import dev.armature.files.internal.tree.Element;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs every rule on a set of definitions: those of each alone, those across them, and those of their files. */
record SetFindings(DefinitionSet set, Validation validation) {
    Map<Definition, List<Finding>> ofResources() {
        Map<Definition, List<Finding>> findings = new LinkedHashMap<>();
        IdentityHashMap<Item, Definition> definitions = new IdentityHashMap<>();
        List<Item> items = new ArrayList<>();
        for (Definition definition : set.definitions()) {
            List<Finding> own = new ArrayList<>();
            definition.validate(validation).forEach(violation -> own.add(placed(definition, violation)));
            findings.put(definition, own);
            Item item = definition.resource.asItem();
            items.add(item);
            definitions.put(item, definition);
        }
        for (SetRules.Finding found : SetCheck.offline(items)) {
            Definition definition = requireNonNull(definitions.get(found.item()));
            FileRules.violation(found.rule(), found.path(), found.message(), validation)
                    .ifPresent(violation ->
                            requireNonNull(findings.get(definition)).add(placed(definition, violation)));
        }
        return findings;
    }

    private static Finding placed(Definition definition, Violation violation) {
        return new Finding(
                definition.place(violation.path()),
                violation,
                definition.terraformAddress(violation.path()).orElse(null));
    }

    List<Finding> ofFiles() {
        List<Finding> findings = new ArrayList<>();
        for (FileContents file : set.files) {
            for (Element name : file.secureDefaults()) {
                String message = "The secure parameter " + Wording.quote(name.text())
                        + " has a default, which anyone with the file can read. Remove it.";
                finding(FileRules.SECURE_DEFAULT, file.placeOf(name), message).ifPresent(findings::add);
            }
        }
        retiredVersions()
                .forEach((message, place) ->
                        finding(FileRules.VERSION_RETIRED, place, message).ifPresent(findings::add));
        return findings;
    }

    /** Each warning once, at the first resource that names such a version and has not been moved up from it. */
    private Map<String, FileLine> retiredVersions() {
        Map<String, FileLine> places = new LinkedHashMap<>();
        for (Definition definition : set.definitions()) {
            DeclaredResource declared = definition.resource.declaration();
            if (declared.origin().isHandWritten()
                    && endOf(definition, definition.type().apiVersion()).isPresent()) {
                endOf(definition, declared.apiVersion().typed())
                        .ifPresent(message -> places.putIfAbsent(message, definition.place()));
            }
        }
        return places;
    }

    private static Optional<String> endOf(Definition definition, String apiVersion) {
        return KnownRules.endOfLife(FileRules.VERSION_RETIRED, definition.type().armType() + "@" + apiVersion);
    }

    private Optional<Finding> finding(Rule rule, FileLine place, String message) {
        return FileRules.violation(rule, "", message, validation).map(violation -> new Finding(place, violation));
    }
}
