package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.Unresolved;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where a deployment goes, as far as that is known. */
public record Target(Element subscription, Element resourceGroup) {
    /** The value of {@code subscription()} or {@code resourceGroup()}, named in lower case; null for any other function. */
    @Nullable
    Element describe(String function) {
        return switch (function) {
            case "subscription" ->
                object(
                        function,
                        Map.of("id", subscriptionId(), "subscriptionId", subscription),
                        "tenantId",
                        "displayName");
            case "resourcegroup" ->
                object(
                        "resourceGroup",
                        Map.of("id", groupId(), "name", resourceGroup),
                        "location",
                        "tags",
                        "properties",
                        "managedBy",
                        "type");
            default -> null;
        };
    }

    /** For {@code resourceId}: the names before the type say where the resource is. */
    Element resourceId(List<Element> arguments, boolean inGroup) {
        int type = 0;
        while (type < arguments.size() && !arguments.get(type).text().contains("/")) {
            type++;
        }
        int subscriptionAt = type - (inGroup ? 2 : 1);
        if (subscriptionAt > 0) {
            throw new InvalidValueException("expected a type such as Microsoft.Network/virtualNetworks");
        }
        Target scope = new Target(
                subscriptionAt == 0 ? arguments.get(0) : subscription,
                inGroup && type > 0 ? arguments.get(type - 1) : resourceGroup);
        return extended(inGroup ? scope.groupId() : scope.subscriptionId(), arguments.subList(type, arguments.size()));
    }

    /** The id of a resource within a scope. */
    static Element extended(Element scope, List<Element> typeAndNames) {
        String[] types = typeAndNames.isEmpty()
                ? new String[0]
                : typeAndNames.get(0).text().split("/", 0);
        if (types.length < 2 || types.length != typeAndNames.size()) {
            throw new InvalidValueException("expected a type, and then one name for each of its levels");
        }
        Element id = joined(scope, "providers", Element.of(types[0]));
        for (int i = 1; i < types.length; i++) {
            id = joined(id, types[i], typeAndNames.get(i));
        }
        return id;
    }

    private Element subscriptionId() {
        return joined(Element.of(""), "subscriptions", subscription);
    }

    private Element groupId() {
        return joined(subscriptionId(), "resourceGroups", resourceGroup);
    }

    private static Element joined(Element id, String type, Element name) {
        Unresolved unresolved = Element.of(List.of(id, name)).unresolvedPart();
        return Element.of(unresolved != null ? unresolved : id.text() + "/" + type + "/" + name.typed())
                .securedIf(id.isSecure() || name.isSecure());
    }

    private static Element object(String function, Map<String, Element> known, String... unknown) {
        Map<String, Element> members = new TreeMap<>(known);
        for (String name : unknown) {
            members.put(name, Unresolved.because("only Azure knows " + function + "()." + name));
        }
        return Element.of(members);
    }
}
