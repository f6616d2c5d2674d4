package dev.armature.files.internal;

import dev.armature.core.Model;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.ValueType.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds what a file cannot express because it is of an older API version than the arguments that it is read as. */
public final class NewerFields {
    private NewerFields() {}

    /** The paths of the fields that the arguments' class has, an older class lacks, and the arguments never set. */
    public static List<String> unsetIn(Model args, Schema<?> older) {
        List<String> paths = new ArrayList<>();
        collect("", Schema.of(args), older, paths);
        paths.removeIf(path -> args.get(path).filter(NewerFields::isSet).isPresent());
        return paths;
    }

    private static void collect(String prefix, Schema<?> newer, Schema<?> older, List<String> paths) {
        for (Property field : newer.properties()) {
            Property twin = older.find(field.name());
            String path = prefix + field.name();
            if (twin == null) {
                paths.add(path);
            } else if (field.type().kind() == Kind.MODEL) {
                collect(path + ".", field.type().schema(), twin.type().schema(), paths);
            } else if (field.type().kind() == Kind.LIST
                    && field.type().element().kind() == Kind.MODEL) {
                collect(
                        path + "[*].",
                        field.type().element().schema(),
                        twin.type().element().schema(),
                        paths);
            }
        }
    }

    /** A path through every item gives a list of what each has. */
    private static boolean isSet(Object value) {
        return value instanceof List<?> items
                ? items.stream().anyMatch(NewerFields::isSet)
                : !Map.of().equals(value);
    }
}
