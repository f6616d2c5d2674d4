package dev.armature.files.internal.source;

import dev.armature.files.FileLine;
import dev.armature.files.internal.bind.BoundResource;
import dev.armature.files.internal.terraform.PlanHazard;
import dev.armature.files.internal.tree.Element;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** What was found in one file, and which of the caller's options it had a use for. It fills as the file is read. */
public final class FileContents {
    final Path file;
    final List<BoundResource> resources = new ArrayList<>();
    final Set<FileLine> unreadTemplates = new LinkedHashSet<>();
    final Set<AddressPart> namesTaken = EnumSet.noneOf(AddressPart.class);
    final Set<String> parameterNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    final List<BicepDiagnostic> bicepWarnings = new ArrayList<>();
    final List<PlanHazard> hazards = new ArrayList<>();
    final List<Element> secureDefaults = new ArrayList<>();
    int otherResources;

    FileContents(Path file) {
        this.file = file;
    }

    public FileLine start() {
        return new FileLine(file, 1);
    }

    public List<BoundResource> resources() {
        return Collections.unmodifiableList(resources);
    }

    /** The places of the nested deployments whose templates are elsewhere. */
    public Set<FileLine> unreadTemplates() {
        return Collections.unmodifiableSet(unreadTemplates);
    }

    /** What it would cost if Terraform applied the plan in this file. */
    public List<PlanHazard> hazards() {
        return Collections.unmodifiableList(hazards);
    }

    /** The names of the secure parameters whose defaults are written out, each at its place. */
    public List<Element> secureDefaults() {
        return Collections.unmodifiableList(secureDefaults);
    }

    /** How many resources are of types that Armature does not have. */
    public int otherResources() {
        return otherResources;
    }

    public List<BicepDiagnostic> bicepWarnings() {
        return Collections.unmodifiableList(bicepWarnings);
    }

    public FileLine placeOf(Element element) {
        return Objects.requireNonNullElseGet(element.place(), this::start);
    }
}
