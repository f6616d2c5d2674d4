package dev.armature.files.internal.source;

import static java.util.Objects.requireNonNull;

import dev.armature.files.internal.template.Target;
import dev.armature.files.internal.template.TemplateCloud;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the caller supplies beside the files: where the resources are, and the values of parameters. */
public record ReadOptions(
        Map<AddressPart, String> names,
        Map<String, Element> parameters,
        @Nullable String defaultSubscription,
        TemplateCloud cloud) {
    public static final ReadOptions NONE = new ReadOptions(Map.of(), Map.of(), null, TemplateCloud.PUBLIC);

    public ReadOptions withName(AddressPart part, String name) {
        Map<AddressPart, String> more = new TreeMap<>(names);
        more.put(part, requireNonNull(name, part.toString()));
        return new ReadOptions(more, parameters, defaultSubscription, cloud);
    }

    public ReadOptions withParameters(Map<String, Element> values) {
        Map<String, Element> more = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        more.putAll(parameters);
        more.putAll(values);
        return new ReadOptions(names, more, defaultSubscription, cloud);
    }

    public ReadOptions withDefaultSubscription(String id) {
        return new ReadOptions(names, parameters, requireNonNull(id, "id"), cloud);
    }

    public ReadOptions withCloud(TemplateCloud other) {
        return new ReadOptions(names, parameters, defaultSubscription, other);
    }

    /** The name that was given for a part, or else an unresolved value. */
    Element name(AddressPart part) {
        String name = names.getOrDefault(part, part == AddressPart.SUBSCRIPTION ? defaultSubscription : null);
        return name != null ? Element.of(name) : part.notGiven(Unresolved.Cause.SCOPE);
    }

    Target target() {
        return new Target(name(AddressPart.SUBSCRIPTION), name(AddressPart.RESOURCE_GROUP), cloud);
    }
}
