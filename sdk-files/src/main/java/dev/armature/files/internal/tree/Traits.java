package dev.armature.files.internal.tree;

import dev.armature.files.FileLine;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What holds for an element and all that is in it. It is worked out once, since a small template can describe a huge value.
 *
 * @param size about the length of its JSON
 * @param values how many elements it is made of
 * @param unresolved why some part is not known; a reason that nothing but a deployment can remove comes first
 * @param holdsSecure whether some part is secure
 * @param mayHoldSyntax false if no expression and no loop can be in it
 * @param repeatedKey where a key in it has replaced an earlier one with another value
 */
record Traits(
        long size,
        long values,
        int depth,
        @Nullable Unresolved unresolved,
        boolean holdsSecure,
        boolean mayHoldSyntax,
        @Nullable FileLine repeatedKey) {
    private static final int SIZE_OF_ANY_VALUE = 4;

    static Traits of(@Nullable Object value) {
        Traits traits = ofOwnText(value);
        for (Object part : partsOf(value)) {
            traits = traits.with((Element) part);
        }
        Element.requireFits(traits.size, traits.depth);
        Element.requireFewEnough(traits.values);
        return traits;
    }

    Traits withRepeatedKey(FileLine place) {
        return new Traits(size, values, depth, unresolved, holdsSecure, mayHoldSyntax, place);
    }

    private static Collection<?> partsOf(@Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            return members.values();
        }
        return value instanceof List<?> items ? items : List.of();
    }

    /** Those of a scalar, or of an object's keys. */
    private static Traits ofOwnText(@Nullable Object value) {
        long size = SIZE_OF_ANY_VALUE;
        boolean syntax = false;
        if (value instanceof String text) {
            size += text.length();
            syntax = text.indexOf('[') >= 0;
        } else if (value instanceof Map<?, ?> members) {
            for (Object member : members.keySet()) {
                String key = (String) member;
                size += key.length();
                syntax |= key.indexOf('[') >= 0 || key.equalsIgnoreCase("copy");
            }
        }
        return new Traits(size, 1, 0, value instanceof Unresolved own ? own : null, false, syntax, null);
    }

    private Traits with(Element part) {
        Traits inner = part.traits();
        boolean keepsReason =
                inner.unresolved == null || (unresolved != null && unresolved.cause() == Unresolved.Cause.OTHER);
        return new Traits(
                size + inner.size,
                values + inner.values,
                Math.max(depth, inner.depth + 1),
                keepsReason ? unresolved : inner.unresolved,
                holdsSecure || part.holdsSecure(),
                mayHoldSyntax || inner.mayHoldSyntax,
                repeatedKey != null ? repeatedKey : inner.repeatedKey);
    }
}
