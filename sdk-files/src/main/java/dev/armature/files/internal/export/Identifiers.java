package dev.armature.files.internal.export;

import dev.armature.core.internal.path.FieldPath;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes names of ASCII letters and digits out of any text, and gives none twice. */
final class Identifiers {
    private static final int MOST_WORDS = 12;

    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** For the value that must be supplied at a path. */
    String input(ExportedResource resource, FieldPath at) {
        return resource.isUnnamedParent(at) ? at.name() : fresh(resource.label() + " " + at);
    }

    /** In camel case. */
    String fresh(String text) {
        String joined = Stream.of(text.split("[^A-Za-z0-9]+"))
                .filter(word -> !word.isEmpty())
                .limit(MOST_WORDS)
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1, Math.min(word.length(), 40)))
                .collect(Collectors.joining());
        String stem = joined.matches("[A-Z].*")
                ? Character.toLowerCase(joined.charAt(0)) + joined.substring(1)
                : "the" + joined;
        String name = stem;
        for (int i = 2; !taken.add(name); i++) {
            name = stem + i;
        }
        return name;
    }
}
