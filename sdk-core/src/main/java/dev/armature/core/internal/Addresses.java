package dev.armature.core.internal;

import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.ResourceType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts between a resource's id and the names that it is made of, the resource group's first. */
public final class Addresses {
    private Addresses() {}

    public static ResourceId id(String subscriptionId, ResourceArgs<?> args) {
        Schema<?> schema = Schema.of(args);
        List<String> names = new ArrayList<>();
        for (Property property : schema.address()) {
            if (!(property.valueIn(args) instanceof String name)) {
                throw new IllegalStateException(schema.name() + " has no id until " + property.name() + " is set");
            }
            names.add(name);
        }
        return id(subscriptionId, args.resourceType(), names);
    }

    public static ResourceId id(String subscriptionId, ResourceType type, List<String> names) {
        String[] types = type.armType().split("/", -1);
        ResourceId id =
                ResourceId.resourceGroup(subscriptionId, names.get(0)).child(types[0] + "/" + types[1], names.get(1));
        for (int i = 2; i < names.size(); i++) {
            id = id.child(types[i], names.get(i));
        }
        return id;
    }

    /** An id and those of all that holds it, from the subscription's down to its own. */
    public static List<ResourceId> levels(ResourceId id) {
        List<ResourceId> levels = new ArrayList<>();
        for (ResourceId level = id; level != null; level = level.parent().orElse(null)) {
            levels.add(0, level);
        }
        return levels;
    }

    /** Puts the names in an id into the address fields of a resource's arguments. */
    public static void fill(@Nullable Object[] values, Schema<?> args, ResourceId id) {
        requireType(id, args.resourceType().armType());
        List<Property> address = args.address();
        ResourceId step = id;
        for (int i = address.size() - 1; i >= 0; i--) {
            values[address.get(i).slot()] = step.name();
            step = step.parent().orElseThrow();
        }
    }

    public static void requireType(ResourceId id, String armType) {
        if (!id.armType().equalsIgnoreCase(armType) || id.resourceGroupName().isEmpty()) {
            throw new IllegalArgumentException("Expected the id of a " + armType + " in a resource group, not " + id);
        }
    }
}
