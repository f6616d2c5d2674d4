package dev.armature.client.internal.compare;

import dev.armature.core.internal.Schema;
import dev.armature.core.internal.path.FieldPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The part of some paths that lies at or below one place. A step down costs the same however many paths there are. */
public final class Selection {
    static final Selection NONE = new Selection(List.of(), List.of());
    static final Selection ALL = new Selection(List.of(), List.of(""));

    private static final String POSITION = "#";
    private static final String EVERY_ITEM = POSITION + "*";

    private record Branch(Map<String, Branch> next, List<String> endingHere) {
        Branch() {
            this(new HashMap<>(), new ArrayList<>());
        }
    }

    private final List<Branch> branches;
    private final List<String> covering;

    private Selection(List<Branch> branches, List<String> covering) {
        this.branches = branches;
        this.covering = covering;
    }

    static Selection of(Schema<?> schema, List<String> paths) {
        Branch root = new Branch();
        for (String path : paths) {
            Branch branch = root;
            for (FieldPath step : FieldPath.parse(schema, path).steps()) {
                branch = branch.next().computeIfAbsent(label(step), unused -> new Branch());
            }
            branch.endingHere().add(path);
        }
        return new Selection(List.of(root), List.of());
    }

    private static String label(FieldPath step) {
        return switch (step.step()) {
            case INDEX -> POSITION + step.index();
            case EVERY_ITEM -> EVERY_ITEM;
            case KEY, NAMED_ITEM -> label(step.name());
            case ROOT, FIELD, UNKNOWN -> step.name();
        };
    }

    private static String label(String name) {
        return "=" + name.toLowerCase(Locale.ROOT);
    }

    /** Whether all that lies here is selected. */
    boolean isWhole() {
        return !covering.isEmpty();
    }

    /** The paths that end here or above. */
    public List<String> covering() {
        return covering;
    }

    /** Whether some path goes on below this place. */
    boolean reachesBelow() {
        return branches.stream().anyMatch(branch -> !branch.next().isEmpty());
    }

    Selection field(String name) {
        return branches.isEmpty() ? this : down(name);
    }

    Selection entry(String key) {
        return branches.isEmpty() ? this : down(label(key));
    }

    Selection item(int index, String name) {
        return branches.isEmpty() ? this : down(EVERY_ITEM, POSITION + index, label(name));
    }

    /** An item that has moved. A change within it is printed with its new index, and that path must select it too. */
    Selection movedItem(int oldIndex, int newIndex, String name) {
        Selection held = item(oldIndex, name);
        return new Selection(
                Stream.concat(held.branches.stream(), down(POSITION + newIndex).branches.stream())
                        .toList(),
                held.covering);
    }

    private Selection down(String... steps) {
        List<Branch> below = new ArrayList<>();
        List<String> ended = new ArrayList<>(covering);
        for (Branch branch : branches) {
            for (String step : steps) {
                Branch next = branch.next().get(step);
                if (next != null) {
                    below.add(next);
                    ended.addAll(next.endingHere());
                }
            }
        }
        return new Selection(below, ended);
    }
}
