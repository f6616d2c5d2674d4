package dev.armature.files.internal.source;

import dev.armature.core.internal.Audience;
import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.List;

/** One of the names in a resource's id. */
public enum AddressPart {
    SUBSCRIPTION("subscription", "subscription(id)", "--subscription ID"),
    RESOURCE_GROUP("resource group", "resourceGroup(name)", "--resource-group NAME"),
    ACCOUNT("Batch account", "account(name)", "--account NAME"),
    FLEET("fleet", "fleet(name)", "--fleet NAME"),
    NAME("name", "name(name)", "--name NAME");

    private final String words;
    private final String method;
    private final String option;

    AddressPart(String words, String method, String option) {
        this.words = words;
        this.method = method;
        this.option = option;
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
        String remedy = Audience.choose("Definitions." + method, option);
        return Element.of(new Unresolved("the " + words + " is not given; use " + remedy, cause));
    }

    @Override
    public String toString() {
        return words;
    }
}
