package dev.armature.files.internal.source;

import dev.armature.core.internal.Wording;
import dev.armature.files.DefinitionException;
import dev.armature.files.FileLine;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.template.TemplateResource;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.ArrayList;
import java.util.List;

/** Works out the names in a resource's id from what its file and the caller say. */
record AddressResolver(ReadOptions options, FileContents contents) {
    /**
     * A template says all of its resources' names itself. The caller's subscription and group have already gone in where
     * it leaves them to the deployment, and no other name may be filled in or replaced.
     */
    List<Element> inTemplate(KnownType type, TemplateResource resource, FileLine place) {
        List<Element> stated = new ArrayList<>(
                List.of(resource.target().subscription(), resource.target().resourceGroup()));
        stated.addAll(resource.names());
        List<Element> address = new ArrayList<>();
        for (AddressPart part : AddressPart.of(type)) {
            Element name = stated.get(address.size());
            if (!part.isDeploymentScope()) {
                requireAgreement(part, name, "the template", place);
            }
            boolean leftToDeployment = name.equals(part.notGiven(Unresolved.Cause.SCOPE));
            address.add(leftToDeployment ? part.notGiven(Unresolved.Cause.ADDRESS) : name);
        }
        return address;
    }

    /** Terraform manages one particular resource, so the caller's names only fill in what it does not know yet. */
    List<Element> inTerraform(KnownType type, List<Element> stated, FileLine place) {
        List<Element> address = new ArrayList<>(preferringOptions(type, stated));
        List<AddressPart> parts = AddressPart.of(type);
        for (int i = 0; i < parts.size(); i++) {
            if (stated.get(i).isText()) {
                requireAgreement(parts.get(i), stated.get(i), "Terraform", place);
                address.set(i, stated.get(i));
            }
        }
        return address;
    }

    private void requireAgreement(AddressPart part, Element stated, String source, FileLine place) {
        String given = options.names().get(part);
        if (given == null || !stated.isKnown()) {
            return;
        }
        if (!given.equalsIgnoreCase(stated.typed())) {
            throw new DefinitionException(
                    place,
                    "the " + part + " " + Wording.quote(given) + " is given, but " + source + " names " + stated);
        }
        contents.namesTaken.add(part);
    }

    /** In any other document the caller's names come first, so that a saved resource can be sent to another place. */
    List<Element> preferringOptions(KnownType type, List<Element> stated) {
        List<Element> address = new ArrayList<>();
        for (AddressPart part : AddressPart.of(type)) {
            Element own = stated.get(address.size()).or(part.notGiven(Unresolved.Cause.ADDRESS));
            Element given = options.name(part);
            address.add(options.names().containsKey(part) || (given.isKnown() && !own.isKnown()) ? given : own);
            contents.namesTaken.add(part);
        }
        return address;
    }
}
