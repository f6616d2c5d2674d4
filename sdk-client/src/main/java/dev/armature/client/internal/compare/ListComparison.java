package dev.armature.client.internal.compare;

import dev.armature.client.internal.compare.ComparisonNotes.Remark;
import dev.armature.core.Model;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.marks.ComparisonMarks.Ordered;
import dev.armature.core.internal.marks.WireMarks.KeyedById;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The step of a {@link Comparison} that compares two lists item by item, and returns the list to send. */
final class ListComparison {
    /** Compares two items that are blocks. */
    interface Blocks {
        @Nullable
        Model compare(ComparedPlace at, Schema<?> schema, Model current, @Nullable Model desired);
    }

    private final ComparisonNotes found;
    private final Blocks blocks;

    ListComparison(ComparisonNotes found, Blocks blocks) {
        this.found = found;
        this.blocks = blocks;
    }

    @Nullable
    List<?> compare(ComparedPlace at, Property field, @Nullable List<?> current, @Nullable List<?> desired) {
        if (current == null && (desired == null || at.isLeftAlone())) {
            return null;
        }
        // In an optional list, absent and empty mean different things.
        if (field.isOptional() && (current == null || desired == null) && !at.isLeftAlone()) {
            found.change(at, current, desired);
            if (desired == null) {
                found.beyondMerging(at);
            }
            return desired;
        }
        int start = found.mark();
        List<Object> merged =
                items(at, field, current == null ? List.of() : current, desired == null ? List.of() : desired);
        if (!merged.isEmpty() || field.isOptional()) {
            return Collections.unmodifiableList(merged);
        }
        // An empty list is written only at the top of a patch.
        if (!field.equals(at.top()) && found.hasSince(start, Remark.CHANGE)) {
            found.beyondMerging(at);
        }
        return null;
    }

    private List<Object> items(ComparedPlace at, Property field, List<?> current, List<?> desired) {
        Pairing pairing = new Pairing(field, current, desired);
        Deque<Object> wanted = new ArrayDeque<>();
        @Nullable Object[] staying = new Object[current.size()];
        boolean reordered = false;
        int previous = Pairing.NEW;
        for (int i = 0; i < desired.size(); i++) {
            int partner = pairing.partnerOf(i);
            // A new item has no other index than its own.
            int heldAt = partner == Pairing.NEW ? i : partner;
            ComparedPlace item = at.item(i, heldAt, pairing.nameOf(desired.get(i)));
            if (partner == Pairing.NEW) {
                if (!item.isLeftAlone()) {
                    found.change(item, null, desired.get(i));
                    wanted.add(desired.get(i));
                }
            } else if (item.isLeftAlone()) {
                staying[partner] = found.kept(item, item(item, field, current.get(partner), desired.get(i)));
            } else {
                reordered |= partner < previous;
                previous = partner;
                wanted.add(Objects.requireNonNull(item(item, field, current.get(partner), desired.get(i))));
            }
        }
        for (int i = 0; i < current.size(); i++) {
            if (pairing.isWanted(i)) {
                continue;
            }
            ComparedPlace item = at.item(i, pairing.nameOf(current.get(i)));
            if (item.isLeftAlone()) {
                staying[i] = found.kept(item, item(item, field, current.get(i), null));
            } else {
                found.change(item, current.get(i), null);
                if (field.mark(KeyedById.class) != null) {
                    found.beyondMerging(at);
                }
            }
        }
        if (reordered && field.mark(Ordered.class) != null) {
            found.change(at, pairing.namesOf(current), pairing.namesOf(desired));
        }
        return interleave(staying, wanted);
    }

    private @Nullable Object item(ComparedPlace at, Property list, Object current, @Nullable Object desired) {
        return current instanceof Model block
                ? blocks.compare(at, list.type().element().schema(), block, (Model) desired)
                : current;
    }

    /** Items that are left alone keep their positions, and the others fill the rest in their own order. */
    private static List<Object> interleave(@Nullable Object[] staying, Deque<Object> wanted) {
        List<Object> merged = new ArrayList<>();
        for (Object item : staying) {
            Object next = item != null ? item : wanted.poll();
            if (next != null) {
                merged.add(next);
            }
        }
        merged.addAll(wanted);
        return merged;
    }
}
