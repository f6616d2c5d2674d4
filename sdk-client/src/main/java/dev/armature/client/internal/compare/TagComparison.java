package dev.armature.client.internal.compare;

import dev.armature.core.internal.marks.ComparisonMarks.Labels;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The step of a {@link Comparison} that compares labels, or tags, whose names match in any letter case. */
final class TagComparison {
    private TagComparison() {}

    /** The tags to send, with the names as the resource spells them. */
    static @Nullable Map<?, ?> compare(
            ComparedPlace at, @Nullable Map<?, ?> current, @Nullable Map<?, ?> desired, ComparisonNotes found) {
        Labels labels = Objects.requireNonNull(at.location().property()).mark(Labels.class);
        Map<?, ?> held = usersOwn(current, labels);
        Map<?, ?> wanted = usersOwn(desired, labels);
        Map<String, Object> respelt = new HashMap<>();
        held.keySet().stream().filter(name -> !wanted.containsKey(name)).forEach(name -> respelt.put(fold(name), name));

        Map<Object, Object> unmatched = new LinkedHashMap<>(held);
        Map<Object, Object> merged = new LinkedHashMap<>();
        wanted.forEach((name, after) -> {
            Object other = labels != null || held.containsKey(name) ? null : respelt.remove(fold(name));
            Object own = other == null ? name : other;
            Object sent = tag(at.entry((String) name), unmatched.remove(own), after, found);
            if (sent != null) {
                merged.put(own, sent);
            }
        });
        unmatched.forEach((name, before) -> {
            Object kept = tag(at.entry((String) name), before, null, found);
            if (kept != null) {
                merged.put(name, kept);
            }
        });
        return merged.isEmpty() ? null : Collections.unmodifiableMap(merged);
    }

    private static Map<?, ?> usersOwn(@Nullable Map<?, ?> all, @Nullable Labels labels) {
        Map<?, ?> own = all == null ? new LinkedHashMap<>() : new LinkedHashMap<>(all);
        own.keySet().removeIf(name -> labels != null && name.toString().startsWith(labels.reservedPrefix()));
        return own;
    }

    private static @Nullable Object tag(
            ComparedPlace at, @Nullable Object before, @Nullable Object after, ComparisonNotes found) {
        if (at.isLeftAlone()) {
            return found.kept(at, before);
        }
        if (found.keepsForLackOfSecret(at, before, after)) {
            return before;
        }
        if (after == null) {
            found.change(at, before, null);
            // A PATCH replaces a resource's own tags, but merges any map among its properties.
            if (Objects.requireNonNull(at.top()).isWrapped()) {
                found.beyondMerging(at);
            }
        } else if (!after.equals(before)) {
            found.change(at, before, after);
        }
        return after;
    }

    private static String fold(Object name) {
        return name.toString().toLowerCase(Locale.ROOT);
    }
}
