package dev.armature.core.internal.planning;

import dev.armature.core.ResourceId;
import dev.armature.core.internal.Addresses;
import java.util.List;
import java.util.Locale;

/**
 * One of the names in a resource's id. Two that are unknown for the same reason are taken to be the same.
 *
 * @param text in lower case: the name, or else why it is not known
 */
public record Name(String text, boolean isKnown) {
    /** It is left to whoever sends the set, who gives the same one to all. */
    public static final Name NOT_GIVEN = new Name("not given", false);

    public Name {
        text = text.toLowerCase(Locale.ROOT);
    }

    public static Name of(String text) {
        return new Name(text, true);
    }

    static List<Name> allIn(ResourceId id) {
        return Addresses.levels(id).stream().map(level -> of(level.name())).toList();
    }
}
