package dev.armature.files.internal.terraform;

import dev.armature.core.ResourceId;
import dev.armature.files.internal.tree.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** An entry of a plan's {@code resource_changes}. Both sides are empty if Armature does not have its type. */
record PlannedChange(Element entry, Optional<TerraformResource> before, Optional<TerraformResource> after) {
    static PlannedChange of(Element entry, SensitiveBodies sensitiveBodies) {
        Element change = entry.get("change").requireObject();
        Element before = MarkedValues.of(change.get("before"), Element.NULL, change.get("before_sensitive"));
        Element after =
                MarkedValues.of(change.get("after"), change.get("after_unknown"), change.get("after_sensitive"));
        Element id = before.get("id");
        PlannedChange planned = new PlannedChange(
                entry,
                before.isNull() ? Optional.empty() : InstanceReader.read(entry, before, id, false),
                after.isNull() ? Optional.empty() : InstanceReader.read(entry, after, id, true));
        planned.after.map(TerraformResource::source).ifPresent(source -> {
            source.exists = planned.keepsItsName();
            source.mayHaveSensitiveBody = sensitiveBodies.mayBeIn(entry, after);
            if (source.exists) {
                source.bodyBefore = planned.before.orElseThrow().body();
            }
        });
        return planned;
    }

    String address() {
        return entry.get("address").text();
    }

    /** The id that it has now, if it exists and is in Azure. */
    Optional<ResourceId> id() {
        try {
            return Optional.of(
                    ResourceId.parse(entry.get("change").get("before").get("id").typed()));
        } catch (IllegalArgumentException notAzures) {
            return Optional.empty();
        }
    }

    boolean does(String action) {
        return entry.get("change").get("actions").items().contains(Element.of(action));
    }

    /** Whether the resource exists, and has the same id afterwards. */
    boolean keepsItsName() {
        return before.isPresent() && after.isPresent() && after.get().isSameAs(before.get());
    }

    /** A clause that names the attributes for whose sake it is replaced; empty if there are none. */
    String cause() {
        Element paths = entry.get("change").get("replace_paths").or(Element.of(List.of()));
        String attributes = paths.items().stream()
                .flatMap(path -> path.items().stream().limit(1))
                .map(Element::typed)
                .distinct()
                .collect(Collectors.joining(", "));
        return attributes.isEmpty() ? "" : " to change " + attributes;
    }
}
