package dev.armature.files.internal.terraform;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Terraform prints a resource's values, and beside them two trees of the same shape with {@code true} where a value is
 * unknown or sensitive. This makes each unknown value unresolved, and each sensitive one secure.
 */
final class MarkedValues {
    static final String UNKNOWN = "it is known only after Terraform applies the plan";

    private MarkedValues() {}

    static Element of(Element value, Element unknown, Element sensitive) {
        if (unknown.isTrue()) {
            Unresolved.Cause cause = sensitive.isTrue() ? Unresolved.Cause.SECRET : Unresolved.Cause.OTHER;
            return Element.of(new Unresolved(UNKNOWN, cause)).at(unknown.place());
        }
        Element marked = value;
        if (value.isObject()) {
            marked = value.replacedBy(members(value, membersOf(unknown), membersOf(sensitive)));
        } else if (value.isList()) {
            marked = value.replacedBy(items(value.items(), itemsOf(unknown), itemsOf(sensitive)));
        }
        return marked.securedIf(sensitive.isTrue());
    }

    private static Map<String, Element> members(
            Element object, Map<String, Element> unknown, Map<String, Element> sensitive) {
        Map<String, Element> members = new LinkedHashMap<>(object.members());
        unknown.keySet().forEach(key -> members.putIfAbsent(key, Element.NULL));
        members.replaceAll((key, member) ->
                of(member, unknown.getOrDefault(key, Element.NULL), sensitive.getOrDefault(key, Element.NULL)));
        return members;
    }

    private static List<Element> items(List<Element> values, List<Element> unknown, List<Element> sensitive) {
        List<Element> items = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            items.add(of(values.get(i), item(unknown, i), item(sensitive, i)));
        }
        return items;
    }

    static Element item(List<Element> items, int index) {
        return index < items.size() ? items.get(index) : Element.NULL;
    }

    private static Map<String, Element> membersOf(Element marks) {
        return marks.isObject() ? marks.members() : Map.of();
    }

    static List<Element> itemsOf(Element list) {
        return list.isList() ? list.items() : List.of();
    }
}
