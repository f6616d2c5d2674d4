package dev.armature.client.internal.compare;

import dev.armature.core.Model;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.path.ItemName;
import dev.armature.core.internal.path.PathLookup;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tells which item of the resource's list each item of the arguments' list is, in linear time. */
final class Pairing {
    static final int NEW = -1;

    private final Property list;
    private final int[] partners;
    private final boolean[] taken;

    Pairing(Property list, List<?> current, List<?> desired) {
        this.list = list;
        partners = new int[desired.size()];
        taken = new boolean[current.size()];
        Arrays.fill(partners, NEW);
        if (list.type().element().kind() == Kind.MODEL) {
            // Keys may repeat or be unset, so items that look alike go first.
            pair(current, desired, this::likeness);
            pair(current, desired, this::key);
        } else {
            pairAsSets(current, desired);
        }
    }

    /** The index in the resource's list, or {@link #NEW}. */
    int partnerOf(int desiredIndex) {
        return partners[desiredIndex];
    }

    boolean isWanted(int currentIndex) {
        return taken[currentIndex];
    }

    /** What people call an item. */
    String nameOf(Object item) {
        return PathLookup.nameOf(list.type().element(), item);
    }

    List<String> namesOf(List<?> items) {
        return items.stream().map(this::nameOf).toList();
    }

    private void pair(List<?> current, List<?> desired, Function<Object, String> key) {
        Map<String, Deque<Integer>> free = new HashMap<>();
        for (int i = 0; i < taken.length; i++) {
            if (!taken[i]) {
                free.computeIfAbsent(key.apply(current.get(i)), unused -> new ArrayDeque<>(1))
                        .add(i);
            }
        }
        for (int i = 0; i < partners.length; i++) {
            Deque<Integer> candidates = partners[i] == NEW ? free.get(key.apply(desired.get(i))) : null;
            if (candidates != null && !candidates.isEmpty()) {
                partners[i] = candidates.remove();
                taken[partners[i]] = true;
            }
        }
    }

    private void pairAsSets(List<?> current, List<?> desired) {
        Set<String> wanted = desired.stream().map(this::key).collect(Collectors.toSet());
        Map<String, Integer> positions = new HashMap<>();
        for (int i = 0; i < taken.length; i++) {
            String key = key(current.get(i));
            positions.putIfAbsent(key, i);
            taken[i] = wanted.contains(key);
        }
        Arrays.setAll(partners, i -> positions.getOrDefault(key(desired.get(i)), NEW));
    }

    /** The same for all spellings of an item's name that the service takes for one. */
    private String key(Object item) {
        if (!(item instanceof Model)) {
            return FieldValues.spelling(list, item);
        }
        return ItemName.of(list.type().element().schema(), item)
                .map(name -> Objects.toString(FieldValues.meaning(name.field(), name.value()), ""))
                .orElse("");
    }

    private String likeness(Object item) {
        StringJoiner likeness = new StringJoiner("\n").add(key(item).length() + ":" + key(item));
        for (Property field : list.type().element().schema().properties()) {
            if (field.type().kind() == Kind.TEXT) {
                likeness.add(String.valueOf(FieldValues.meaning(field, FieldValues.in((Model) item, field))));
            }
        }
        return likeness.toString();
    }
}
