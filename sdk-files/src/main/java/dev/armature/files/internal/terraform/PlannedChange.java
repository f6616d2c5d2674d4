package dev.armature.files.internal.terraform;

import dev.armature.files.internal.tree.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** An entry of a plan's {@code resource_changes}. Both sides are empty if Armature does not have its type. */
record PlannedChange(Element entry, Optional<TerraformResource> before, Optional<TerraformResource> after) {
    static PlannedChange of(Element entry) {
        Element change = entry.get("change").requireObject();
        Element before = MarkedValues.of(change.get("before"), Element.NULL, change.get("before_sensitive"));
        Element after =
                MarkedValues.of(change.get("after"), change.get("after_unknown"), change.get("after_sensitive"));
        Element id = before.get("id");
        return new PlannedChange(
                entry,
                before.isNull() ? Optional.empty() : InstanceReader.read(entry, before, id, false),
                after.isNull() ? Optional.empty() : InstanceReader.read(entry, after, id, true));
    }

    boolean does(String action) {
        return entry.get("change").get("actions").items().contains(Element.of(action));
    }

    /** Whether the resource exists, and has the same id afterwards. */
    boolean keepsItsName() {
        return before.isPresent() && after.isPresent() && after.get().isSameAs(before.get());
    }

    /** The resource as the plan leaves it. */
    Optional<TerraformResource> result() {
        return keepsItsName() ? after : after.map(TerraformResource::yetToBeMade);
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
