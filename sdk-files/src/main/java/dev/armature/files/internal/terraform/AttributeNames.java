package dev.armature.files.internal.terraform;

import java.util.Map;
import java.util.TreeMap;

/** What Terraform calls each path of one resource's arguments. It fills as the resource is read. */
final class AttributeNames {
    /** With {@code alikeBelow}, the attribute's parts have the same names as the path's. */
    private record Name(String attribute, boolean alikeBelow) {}

    private final String address;
    private final Map<String, Name> byPath = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    AttributeNames(String address) {
        this.address = address;
    }

    void add(String path, String attribute) {
        byPath.put(path, new Name(attribute, false));
    }

    void addWithParts(String path, String attribute) {
        byPath.put(path, new Name(attribute, true));
    }

    /** The attribute that holds a path; empty if no single one does. */
    String attributeOf(String path) {
        for (int end = path.length(); end > 0; end = lastStep(path, end)) {
            Name name = byPath.get(path.substring(0, end));
            if (name != null) {
                return name.alikeBelow() ? name.attribute() + path.substring(end) : name.attribute();
            }
        }
        return "";
    }

    private static int lastStep(String path, int end) {
        return Math.max(path.lastIndexOf('.', end - 1), path.lastIndexOf('[', end - 1));
    }

    /** The resource's address, and then an attribute. */
    String inFull(String attribute) {
        return Attribute.join(address, attribute);
    }
}
