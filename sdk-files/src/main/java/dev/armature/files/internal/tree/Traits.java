package dev.armature.files.internal.tree;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What holds for an element and all that is in it. It is worked out once, since a small template can describe a huge value.
 *
 * @param size about the length of its JSON
 * @param unresolved why some part is not known; a reason that nothing but a deployment can remove comes first
 * @param holdsSecure whether some part is secure
 * @param mayHoldSyntax false if no expression and no loop can be in it
 */
record Traits(long size, int depth, @Nullable Unresolved unresolved, boolean holdsSecure, boolean mayHoldSyntax) {
    private static final int SIZE_OF_ANY_VALUE = 4;

    static Traits of(@Nullable Object value) {
        Traits traits = ofOwnText(value);
        for (Object part : partsOf(value)) {
            traits = traits.with((Element) part);
        }
        Element.requireFits(traits.size, traits.depth);
        return traits;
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
        return new Traits(size, 0, value instanceof Unresolved own ? own : null, false, syntax);
    }

    private Traits with(Element part) {
        Traits inner = part.traits();
        boolean keepsReason =
                inner.unresolved == null || (unresolved != null && unresolved.cause() == Unresolved.Cause.OTHER);
        return new Traits(
                size + inner.size,
                Math.max(depth, inner.depth + 1),
                keepsReason ? unresolved : inner.unresolved,
                holdsSecure || part.holdsSecure(),
                mayHoldSyntax || inner.mayHoldSyntax);
    }
}
