package dev.armature.files.internal.template;

import dev.armature.files.internal.KnownType;
import dev.armature.files.internal.tree.Element;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * One item of a template's {@code resources}, as it is written.
 *
 * @param type in full, though a child may leave out its parent's part
 */
record Entry(Element source, String type) {
    private static final String DEPLOYMENT = "Microsoft.Resources/deployments";
    private static final String OPTIONS = "@options";
    private static final String ONLY_IF_ABSENT = "onlyIfNotExists";

    /** The keys that steer the deployment, and are not sent to the resource. */
    private static final Set<String> DIRECTIVES =
            Set.of("type", "apiversion", "name", "copy", "condition", "dependson", "comments", "resources", "existing");

    /** The keys that would send a resource to another scope than its deployment's. */
    private static final List<String> SCOPES = List.of("scope", "subscriptionId", "resourceGroup");

    /** With symbolic names, the resources are an object. */
    static List<Entry> in(Element resources, String parentType) {
        Collection<Element> items = resources.isList()
                ? resources.items()
                : resources.or(Element.EMPTY).members().values();
        return items.stream().map(item -> of(item, parentType)).toList();
    }

    static Entry of(Element source, String parentType) {
        String type = source.get("type").typed();
        return new Entry(source, parentType.isEmpty() || type.contains(".") ? type : parentType + "/" + type);
    }

    Element get(String key) {
        return source.get(key);
    }

    boolean isDeployment() {
        return type.equalsIgnoreCase(DEPLOYMENT);
    }

    /** Whether this is a deployment whose template is linked, or is the value of an expression. */
    boolean isUnreadDeployment() {
        return isDeployment() && isDeployed() && !innerTemplate().isObject();
    }

    /** False for one that only refers to a resource which exists. */
    boolean isDeployed() {
        return !get("existing").isTrue();
    }

    /** The type, if this deploys a resource that Armature has. */
    Optional<KnownType> knownType() {
        return isDeployed() ? KnownType.named(type) : Optional.empty();
    }

    boolean goesElsewhere() {
        return SCOPES.stream().anyMatch(source::has);
    }

    /** Where it goes: to its template's own target, unless it names another. */
    Target target(Target own, UnaryOperator<Element> evaluate) {
        Element subscription = evaluate.apply(get("subscriptionId"));
        Element group = evaluate.apply(get("resourceGroup"));
        Target.Level level = own.level();
        if (!group.isNull()) {
            level = Target.Level.GROUP;
        } else if (!subscription.isNull() && (source.has("location") || level != Target.Level.GROUP)) {
            level = Target.Level.SUBSCRIPTION;
        } else if (isDeployment() && source.has("scope")) {
            level = Target.Level.ABOVE;
        }
        return own.at(subscription.or(own.subscription()), group.or(own.resourceGroup()), level);
    }

    Element innerTemplate() {
        return get("properties").get("template");
    }

    /** A resource's child resources, or those of a nested deployment. */
    List<Entry> children() {
        return isDeployment() ? in(innerTemplate().get("resources"), "") : in(get("resources"), type);
    }

    /** Bicep's {@code @onlyIfNotExists()}. */
    boolean isOnlyIfAbsent() {
        return get(OPTIONS).has(ONLY_IF_ABSENT);
    }

    /** What is sent, not yet evaluated. */
    Element body() {
        source.refuseRepeatedKeys();
        for (String key : SCOPES) {
            if (!get(key).isNull()) {
                throw get(key).refusal(key + " is not read here. To send a resource elsewhere, nest a deployment");
            }
        }
        Map<String, Element> sent = source.members();
        sent.entrySet().removeIf(member -> isDirective(member.getKey(), member.getValue()));
        return source.replacedBy(sent);
    }

    private static boolean isDirective(String key, Element value) {
        if (key.equalsIgnoreCase("metadata")) {
            // An entry's own notes are an object, where a pool's metadata is a list.
            return !value.isList();
        } else if (key.equalsIgnoreCase(OPTIONS)) {
            return value.isObject() && value.members().keySet().stream().allMatch(ONLY_IF_ABSENT::equalsIgnoreCase);
        }
        return DIRECTIVES.contains(key.toLowerCase(Locale.ROOT));
    }
}
