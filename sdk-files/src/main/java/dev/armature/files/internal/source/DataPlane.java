package dev.armature.files.internal.source;

import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Spelling;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.json.DocumentShape;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.Unresolved;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reshapes a pool of the Batch service's own API as ARM has it. Names that differ only in case need no change. A key
 * that is already ARM's is kept, unless its data-plane twin is given too.
 */
final class DataPlane {
    /** What the service prints of a pool, and ARM has no field for. */
    private static final List<String> PRINTED_ONLY =
            List.of("url", "stats", "odata.metadata", "state", "stateTransitionTime", "resizeErrors");

    private static final Set<String> CHANGEABLE = Set.of(
            "starttask",
            "applicationpackagereferences",
            "certificatereferences",
            "metadata",
            "targetnodecommunicationmode");

    /** The fields whose keys are the user's own. */
    private static final Pattern FREE_FORM = Pattern.compile("(?i)(protected)?settings|(resource)?tags");

    private static final Pattern SNAKE_CASE = Pattern.compile("(?<=[a-z\\d])_([a-z])");

    private final ReadOptions options;
    private final boolean printed;

    private DataPlane(ReadOptions options, boolean printed) {
        this.options = options;
        this.printed = printed;
    }

    static boolean isPool(Element document, DocumentShape shape) {
        Set<String> keys = looseKeys(document);
        return (shape == DocumentShape.DATA_PLANE && keys.contains("vmsize"))
                || keys.contains("virtualmachineconfiguration")
                || keys.contains("cloudserviceconfiguration");
    }

    static boolean isChange(Element document) {
        Set<String> keys = looseKeys(document);
        return CHANGEABLE.containsAll(keys) && keys.stream().anyMatch(key -> !key.equals("metadata"));
    }

    private static Set<String> looseKeys(Element document) {
        return document.isObject()
                ? document.members().keySet().stream().map(Spelling::loose).collect(Collectors.toSet())
                : Set.of();
    }

    /** Whether the service printed this pool, as opposed to a user writing it. */
    static boolean isPrinted(Element pool) {
        return pool.has("eTag") || pool.has("e_tag") || pool.has("url") || pool.has("allocationState");
    }

    /** The request body. */
    static Element toArm(Element pool, ReadOptions options) {
        ObjectEdit fields = new ObjectEdit(tidied(pool));
        new DataPlane(options, isPrinted(pool)).reshape(fields);
        ObjectEdit body = new ObjectEdit(pool.replacedBy(Map.of()));
        body.put("identity", fields.take("identity"));
        body.put("tags", fields.take("tags"));
        body.put(Schema.WRAPPER, fields.result());
        return body.result();
    }

    private void reshape(ObjectEdit pool) {
        pool.take("id");
        if (printed) {
            PRINTED_ONLY.forEach(pool::take);
        }
        Element machine = ObjectEdit.apply(pool.take("virtualMachineConfiguration"), DataPlane::reshapeMachine);
        pool.put(
                "deploymentConfiguration",
                object(
                        Map.entry("virtualMachineConfiguration", machine),
                        Map.entry("cloudServiceConfiguration", pool.take("cloudServiceConfiguration"))));
        pool.put("scaleSettings", takeScale(pool));
        pool.put("interNodeCommunication", takeSwitch(pool, "enableInterNodeCommunication", "Enabled", "Disabled"));
        pool.put(
                "applicationPackages",
                each(pool.take("applicationPackageReferences"), item -> withId(item, "applications", "applicationId")));
        pool.put(
                "certificates",
                each(
                        pool.take("certificateReferences"),
                        item -> withId(item, "certificates", "thumbprintAlgorithm", "thumbprint")));
        pool.edit("identity", DataPlane::reshapeIdentity);
        pool.edit("startTask", DataPlane::reshapeStartTask);
        if (machine.get("nodeAgentSkuId").typed().toLowerCase(Locale.ROOT).contains("windows")) {
            pool.replace(
                    "userAccounts", users -> each(users, user -> ObjectEdit.apply(user, DataPlane::stateLoginMode)));
        }
    }

    private static void reshapeMachine(ObjectEdit machine) {
        machine.edit("imageReference", image -> {
            image.take("exactVersion");
            image.put("id", image.take("virtualMachineImageId"));
        });
        machine.edit("containerConfiguration", containers -> containers.putDefault("type", "DockerCompatible"));
    }

    private static void reshapeIdentity(ObjectEdit identity) {
        identity.replace(
                "userAssignedIdentities",
                list -> each(list, item -> item.get("resourceId").or(item)));
    }

    /** The Batch CLI's extension makes any number of files out of an entry with a source. */
    private static Element unlessExpanded(Element files) {
        return files.isList() && files.items().stream().anyMatch(file -> file.has("source"))
                ? files.replacedBy(Unresolved.because(
                        "only the Batch CLI's extension can list the files of a source, such as a file group"))
                : files;
    }

    private static void reshapeStartTask(ObjectEdit task) {
        task.replace("resourceFiles", DataPlane::unlessExpanded);
        Element level = takeSwitch(task, "runElevated", "Admin", null);
        task.put("userIdentity", object(Map.entry("autoUser", object(Map.entry("elevationLevel", level)))));
    }

    /** The default is Batch here, and Interactive in ARM. */
    private static void stateLoginMode(ObjectEdit user) {
        user.putDefault("windowsUserConfiguration", Map.of());
        user.edit("windowsUserConfiguration", windows -> windows.putDefault("loginMode", "Batch"));
    }

    /** Settings of both kinds stay side by side, for a rule to find. */
    private Element takeScale(ObjectEdit pool) {
        pool.put("targetDedicatedNodes", pool.take("targetDedicated"));
        Element enabled = takeFlag(pool, "enableAutoScale");
        Element automatic = object(
                Map.entry("formula", pool.take("autoScaleFormula")),
                Map.entry("evaluationInterval", pool.take("autoScaleEvaluationInterval")));
        Element fixed = object(
                Map.entry("targetDedicatedNodes", pool.take("targetDedicatedNodes")),
                Map.entry("targetLowPriorityNodes", pool.take("targetLowPriorityNodes")),
                Map.entry("resizeTimeout", pool.take("resizeTimeout")));
        if (!enabled.isKnown()) {
            return enabled;
        } else if (enabled.isTrue()) {
            automatic = automatic.or(enabled.replacedBy(Map.of()));
            // The service prints the targets that the formula last chose.
            fixed = printed ? Element.NULL : fixed;
        } else if (printed && !automatic.has("formula")) {
            automatic = Element.NULL;
        } else if (!automatic.isNull()) {
            fixed = fixed.or(Element.EMPTY);
        }
        return object(Map.entry("fixedScale", fixed), Map.entry("autoScale", automatic));
    }

    /** A flag that ARM has as one of two names. */
    private static Element takeSwitch(ObjectEdit object, String key, String ifTrue, @Nullable String ifFalse) {
        Element flag = takeFlag(object, key);
        if (flag.value() instanceof Boolean on) {
            return flag.replacedBy(on ? ifTrue : ifFalse);
        }
        return flag;
    }

    private static Element takeFlag(ObjectEdit object, String key) {
        Element flag = object.take(key);
        try {
            return flag.isKnown() ? flag.replacedBy(flag.readAs(ValueType.of(Boolean.class))) : flag;
        } catch (InvalidValueException e) {
            throw flag.refusal(key + " cannot be read: " + e.getMessage());
        }
    }

    /** ARM wants the id of what the account holds, where the data plane has its name, in one key or two. */
    private Element withId(Element reference, String collection, String... nameKeys) {
        if (Stream.of(nameKeys).noneMatch(reference::has)) {
            return reference;
        }
        return ObjectEdit.apply(reference, members -> {
            List<Element> account = Stream.of(AddressPart.SUBSCRIPTION, AddressPart.RESOURCE_GROUP, AddressPart.ACCOUNT)
                    .map(options::name)
                    .toList();
            List<Element> name = Stream.of(nameKeys).map(members::take).toList();
            String id = "/subscriptions/%s/resourceGroups/%s/providers/Microsoft.Batch/batchAccounts/%s/"
                            .formatted(account.stream().map(Element::typed).toArray())
                    + collection + "/" + name.stream().map(Element::typed).collect(Collectors.joining("-"));
            Element parts = Element.of(List.of(Element.of(account), Element.of(name)));
            Object value = Objects.requireNonNullElse(parts.unresolvedPart(), id);
            members.put("id", reference.replacedBy(value).securedIf(parts.holdsSecure()));
        });
    }

    /** The Azure CLI prints null for all that is unset, and takes keys in snake case too. */
    private static Element tidied(Element value) {
        if (!value.isObject()) {
            return each(value, DataPlane::tidied);
        }
        Map<String, Element> members = new LinkedHashMap<>();
        value.members().forEach((key, member) -> {
            String camel = key.contains("/")
                    ? key
                    : SNAKE_CASE.matcher(key).replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
            if (!member.isNull()) {
                // Beside its twin, a key stays as it is, to be reported.
                members.put(
                        value.has(camel) || members.containsKey(camel) ? key : camel,
                        FREE_FORM.matcher(camel).matches() ? member : tidied(member));
            }
        });
        return value.replacedBy(members);
    }

    private static Element each(Element list, UnaryOperator<Element> change) {
        return list.isList() ? list.replacedBy(list.items().stream().map(change).toList()) : list;
    }

    /** An object of the members that are set, at the place of the first; null if none is. */
    @SafeVarargs
    private static Element object(Map.Entry<String, Element>... members) {
        Map<String, Element> set = new LinkedHashMap<>();
        for (Map.Entry<String, Element> member : members) {
            if (!member.getValue().isNull()) {
                set.put(member.getKey(), member.getValue());
            }
        }
        return set.isEmpty()
                ? Element.NULL
                : Element.of(set).at(set.values().iterator().next().place());
    }
}
