package dev.armature.files;

import dev.armature.core.Desired;
import dev.armature.core.ResourceId;
import dev.armature.core.Validation;
import dev.armature.files.internal.FileRules;
import dev.armature.files.internal.bind.TextMasker;
import dev.armature.files.internal.report.Finding;
import dev.armature.files.internal.source.FileContents;
import dev.armature.files.internal.terraform.PlanHazard;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The resources of some files that were read together, and what those files hold besides. Immutable. */
public final class DefinitionSet {
    private static final String UNREAD =
            "The template of this deployment is not written in place, so its resources were"
                    + " not read. Give that template as a file of its own, and then skip the rule "
                    + FileRules.TEMPLATE_UNREAD.id() + ".";

    final List<FileContents> files;

    private final List<Definition> definitions;
    private final TextMasker masker;

    DefinitionSet(List<FileContents> files) {
        this(
                files,
                files.stream()
                        .flatMap(file -> file.resources().stream())
                        .map(Definition::new)
                        .toList());
    }

    private DefinitionSet(List<FileContents> files, List<Definition> definitions) {
        this.files = List.copyOf(files);
        this.definitions = definitions;
        this.masker = new TextMasker(definitions.stream()
                .flatMap(definition -> definition.resource.secureTexts().stream())
                .collect(Collectors.toSet()));
    }

    /** The pools and fleet resources, in the order of the files. */
    public List<Definition> definitions() {
        return definitions;
    }

    /** How many resources of other types were passed over. A template's loop counts once. */
    public int otherResources() {
        return files.stream().mapToInt(FileContents::otherResources).sum();
    }

    /**
     * Makes sure that no resource can be missing because a part of a file was not read.
     *
     * @throws DefinitionException if a template links to another, unless the rule {@code linked-template-unread} is skipped
     */
    public void requireWhole(Validation validation) {
        List<Finding> unread = unreadTemplates(validation);
        if (!unread.isEmpty()) {
            throw new DefinitionException(unread.get(0).place(), UNREAD);
        }
    }

    /**
     * The resources, for {@code ArmClient.plan}. A secret need not have a value. It lacks those that are
     * {@linkplain Definition#isLeftToTerraform() left to Terraform}.
     *
     * @throws DefinitionException if anything else is unresolved or cannot be read, or a resource is defined twice
     */
    public List<Desired> desired() {
        Map<ResourceId, Desired> byId = new LinkedHashMap<>();
        for (Definition definition : definitions) {
            if (definition.isLeftToTerraform()) {
                continue;
            }
            Desired desired = definition.resource.desired();
            if (byId.put(desired.id(), desired) != null) {
                throw new DefinitionException(definition.place(), definition + " is defined twice");
            }
        }
        return List.copyOf(byId.values());
    }

    /** Runs the rules on each resource, across them, and on the files themselves. */
    public CheckReport check(Validation validation) {
        return new CheckReport(this, List.of(), List.of(), validation);
    }

    /**
     * The same, with each resource that has this API version moved to it.
     *
     * @throws IllegalArgumentException if none has it
     */
    public DefinitionSet withApiVersion(String apiVersion) {
        Predicate<Definition> hasVersion = one -> one.apiVersions().contains(apiVersion);
        // If none has the version, the first is asked to move all the same, and says which versions it has.
        Predicate<Definition> moves = definitions.stream().anyMatch(hasVersion) ? hasVersion : one -> true;
        return new DefinitionSet(
                files,
                definitions.stream()
                        .map(one -> moves.test(one) ? one.withApiVersion(apiVersion) : one)
                        .toList());
    }

    /** Any text with the secure values of all the definitions masked, as {@link Definition#masked} does for one. */
    public String masked(String text) {
        return masker.mask(text);
    }

    List<Finding> hazards(Validation validation) {
        List<Finding> findings = new ArrayList<>();
        for (FileContents file : files) {
            for (PlanHazard hazard : file.hazards()) {
                FileLine place = Objects.requireNonNullElseGet(hazard.entry().place(), file::start);
                FileRules.violation(hazard.rule(), "", hazard.message(), validation)
                        .ifPresent(violation -> findings.add(new Finding(place, violation, hazard.address())));
            }
        }
        return findings;
    }

    List<Finding> unreadTemplates(Validation validation) {
        return FileRules.violation(FileRules.TEMPLATE_UNREAD, "", UNREAD, validation).stream()
                .flatMap(violation -> files.stream()
                        .flatMap(file -> file.unreadTemplates().stream())
                        .map(place -> new Finding(place, violation)))
                .toList();
    }

    List<Finding> bicepWarnings(Validation validation) {
        return files.stream()
                .flatMap(file -> file.bicepWarnings().stream())
                .flatMap(warning ->
                        FileRules.violation(FileRules.BICEP_WARNING, "", warning.message(), validation).stream()
                                .map(violation -> new Finding(warning.place(), violation)))
                .toList();
    }
}
