package dev.armature.files.internal.source;

import dev.armature.core.internal.Wording;
import dev.armature.files.internal.tree.Element;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** An object whose members are being moved about. Keys match in any letter case, and no member is ever overwritten. */
final class ObjectEdit {
    private final Element original;
    private final Map<String, Element> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    ObjectEdit(Element original) {
        this.original = original;
        original.members().forEach(this::put);
    }

    /** Anything but an object stays as it is, to be reported in its place. */
    static Element apply(Element object, Consumer<ObjectEdit> change) {
        if (!object.isObject()) {
            return object;
        }
        ObjectEdit edit = new ObjectEdit(object);
        change.accept(edit);
        return edit.result();
    }

    /** Removes a member, and gives it or a null element. */
    Element take(String key) {
        return Objects.requireNonNullElse(members.remove(key), Element.NULL);
    }

    /** A null element adds nothing. */
    void put(String key, Element value) {
        Element earlier = value.isNull() ? null : members.putIfAbsent(key, value);
        if (earlier != null && !earlier.equals(value)) {
            String where =
                    value.place() == null ? "" : " on line " + value.place().line();
            throw earlier.refusal(Wording.quote(key) + " is also set by another key" + where + ". Keep one of them");
        }
    }

    void putDefault(String key, Object value) {
        members.putIfAbsent(key, Element.of(value));
    }

    void replace(String key, UnaryOperator<Element> change) {
        members.computeIfPresent(key, (same, member) -> change.apply(member));
    }

    void edit(String key, Consumer<ObjectEdit> change) {
        replace(key, member -> apply(member, change));
    }

    Element result() {
        return original.replacedBy(new LinkedHashMap<>(members));
    }
}
