package dev.armature.files.internal.source;

import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.List;

/** One of the names in a resource's id. */
public enum AddressPart {
    SUBSCRIPTION("subscription"),
    RESOURCE_GROUP("resource group"),
    ACCOUNT("Batch account"),
    FLEET("fleet"),
    NAME("name");

    private final String words;

    AddressPart(String words) {
        this.words = words;
    }

    /** The parts of a type's id, in order. */
    static List<AddressPart> of(KnownType type) {
        return switch (type) {
            case POOL -> List.of(SUBSCRIPTION, RESOURCE_GROUP, ACCOUNT, NAME);
            case FLEET -> List.of(SUBSCRIPTION, RESOURCE_GROUP, FLEET);
            default -> List.of(SUBSCRIPTION, RESOURCE_GROUP, FLEET, NAME);
        };
    }

    /** Whether a deployment says this part, where a template says the others. */
    boolean isDeploymentScope() {
        return this == SUBSCRIPTION || this == RESOURCE_GROUP;
    }

    Element notGiven(Unresolved.Cause cause) {
        return Element.of(new Unresolved("the " + words + " is not given", cause));
    }

    @Override
    public String toString() {
        return words;
    }
}
