package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.Unresolved;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a deployment goes, as far as that is known.
 *
 * @param deployment the known members of {@code deployment()}
 */
public record Target(
        Element subscription,
        Element resourceGroup,
        Level level,
        TemplateCloud cloud,
        Map<String, Element> deployment) {
    private static final String GROUPS = "Microsoft.Resources/resourceGroups";

    public enum Level {
        GROUP,
        SUBSCRIPTION,
        /** A management group or the tenant. */
        ABOVE;

        static Level of(Element template) {
            String schema = template.get("$schema").typed().toLowerCase(Locale.ROOT);
            if (schema.contains("/subscriptiondeploymenttemplate")) {
                return SUBSCRIPTION;
            }
            return schema.matches(".*/(tenant|managementgroup)deploymenttemplate.*") ? ABOVE : GROUP;
        }
    }

    public Target(Element subscription, Element resourceGroup, TemplateCloud cloud) {
        this(subscription, resourceGroup, Level.GROUP, cloud, Map.of());
    }

    Target at(Element otherSubscription, Element otherGroup, Level otherLevel) {
        return new Target(otherSubscription, otherGroup, otherLevel, cloud, deployment);
    }

    Target named(Element deploymentName) {
        return new Target(subscription, resourceGroup, level, cloud, Map.of("name", deploymentName));
    }

    /** The value of a function that tells of the target, named in lower case; null for any other function. */
    @Nullable
    Element describe(String function) {
        if (function.equals("resourcegroup") && level != Level.GROUP) {
            return Unresolved.because("resourceGroup() stands in a template that is not for a resource group");
        }
        return switch (function) {
            case "environment" -> cloud.environment();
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

    /** The value of one of the functions that make an id, named in lower case. */
    Element id(String function, List<Element> arguments) {
        return switch (function) {
            case "tenantresourceid" -> extended(Element.of(""), arguments);
            case "extensionresourceid" -> extended(arguments.get(0), arguments.subList(1, arguments.size()));
            default -> resourceId(arguments, function.equals("resourceid"));
        };
    }

    /** The names before the type say where the resource is. */
    private Element resourceId(List<Element> arguments, boolean takesGroup) {
        int type = 0;
        while (type < arguments.size() && !arguments.get(type).text().contains("/")) {
            type++;
        }
        if (type > (takesGroup ? 2 : 1)) {
            throw new InvalidValueException("expected a type such as Microsoft.Network/virtualNetworks");
        }
        List<Element> typeAndNames = arguments.subList(type, arguments.size());
        if (!takesGroup) {
            return at(type == 1 ? arguments.get(0) : subscription, resourceGroup, Level.SUBSCRIPTION)
                    .idOf(typeAndNames);
        } else if (type == 0) {
            return idOf(typeAndNames);
        } else if (type == 1 && level != Level.GROUP) {
            return Unresolved.because("outside a resource group, give resourceId() both a subscription and a group");
        }
        return at(type == 2 ? arguments.get(0) : subscription, arguments.get(type - 1), Level.GROUP)
                .idOf(typeAndNames);
    }

    /** The id of a resource that is deployed right here. */
    Element idOf(List<Element> typeAndNames) {
        boolean isGroup = typeAndNames.size() == 2 && typeAndNames.get(0).text().equalsIgnoreCase(GROUPS);
        return switch (level) {
            case GROUP -> extended(groupId(), typeAndNames);
            case SUBSCRIPTION ->
                isGroup
                        ? joined(subscriptionId(), "resourceGroups", typeAndNames.get(1))
                        : extended(subscriptionId(), typeAndNames);
            case ABOVE -> Unresolved.because("only a deployment knows an id in a management group or the tenant");
        };
    }

    /** The id of a resource within a scope. */
    private static Element extended(Element scope, List<Element> typeAndNames) {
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
        String text = sketchOf(id) + "/" + type + "/" + sketchOf(name);
        boolean isSketched = id.isKnown() || (id.value() instanceof Unresolved why && why.sketch() != null);
        boolean lacksOnlyScope =
                isSketched && (name.isKnown() || type.equals("subscriptions") || type.equals("resourceGroups"));
        return Element.of(unresolved == null ? text : unresolved.derived(lacksOnlyScope ? text : null))
                .securedIf(id.isSecure() || name.isSecure());
    }

    private static String sketchOf(Element part) {
        return part.value() instanceof Unresolved why ? Objects.requireNonNullElse(why.sketch(), "?") : part.typed();
    }

    private static Element object(String function, Map<String, Element> known, String... unknown) {
        Map<String, Element> members = new TreeMap<>(known);
        for (String name : unknown) {
            members.put(name, Unresolved.because("only Azure knows " + function + "()." + name));
        }
        return Element.of(members);
    }
}
