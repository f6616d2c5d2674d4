package dev.armature.client.internal.compare;

import dev.armature.client.Change.Effect;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.path.FieldPath.Step;
import org.jspecify.annotations.Nullable;

/**
 * A place in the arguments, with what it inherits from the places above it.
 *
 * @param top the field of the resource that it lies in; null outside any known field
 * @param inList whether it lies in a list, which a PATCH replaces whole
 */
public record ComparedPlace(
        FieldPath location,
        String itemName,
        @Nullable Property top,
        Effect effect,
        boolean inList,
        boolean isSensitive,
        Selection ignored,
        Selection resent) {
    static ComparedPlace root(Schema<?> schema, Effect effect, Selection ignored, Selection resent) {
        return new ComparedPlace(FieldPath.root(schema), "", null, effect, false, false, ignored, resent);
    }

    public String path() {
        return location.toString();
    }

    /** A field, whose marks may raise the effect. */
    ComparedPlace field(Property field, Effect least) {
        return new ComparedPlace(
                location.field(field),
                itemName,
                location.step() == Step.ROOT ? field : top,
                least.compareTo(effect) > 0 ? least : effect,
                inList,
                field.isSecret() || field.mark(Sensitive.class) != null,
                ignored.field(field.name()),
                resent.field(field.name()));
    }

    /** The unknown properties here. Any of them may be a secret. */
    ComparedPlace unknown() {
        FieldPath unknown = location.unknown();
        return new ComparedPlace(
                unknown, itemName, top, effect, inList, true, ignored.field(unknown.name()), Selection.NONE);
    }

    ComparedPlace entry(String key) {
        return new ComparedPlace(
                location.key(key), itemName, top, effect, inList, isSensitive, ignored.entry(key), Selection.NONE);
    }

    ComparedPlace item(int index, String name) {
        return item(index, index, name);
    }

    /** An item of the arguments. An ignored path picks it by {@code heldAt}, its index in the resource's list. */
    ComparedPlace item(int index, int heldAt, String name) {
        return new ComparedPlace(
                location.item(index),
                name,
                top,
                effect,
                true,
                isSensitive,
                heldAt == index ? ignored.item(index, name) : ignored.movedItem(heldAt, index, name),
                resent.item(index, name));
    }

    /** This place, to be left as it is. */
    ComparedPlace leftAlone() {
        return new ComparedPlace(location, itemName, top, effect, inList, isSensitive, Selection.ALL, resent);
    }

    /** This place, with nothing in it ignored. */
    ComparedPlace inFull() {
        return new ComparedPlace(location, itemName, top, effect, inList, isSensitive, Selection.NONE, resent);
    }

    boolean isLeftAlone() {
        return ignored.isWhole();
    }
}
