package dev.armature.files.internal.source;

import dev.armature.core.internal.Suggestions;
import dev.armature.core.internal.Wording;
import dev.armature.files.DefinitionException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Refuses an option that no file had a use for, since the caller believes that it changes something. */
public final class UnusedOptions {
    private UnusedOptions() {}

    public static void refuseParameters(ReadOptions options, List<FileContents> files) {
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        files.forEach(file -> known.addAll(file.parameterNames));
        for (String name : options.parameters().keySet()) {
            if (!known.contains(name)) {
                String advice = Suggestions.nearest(name, known)
                        .map(nearest -> ". Did you mean " + Wording.quote(nearest) + "?")
                        .orElse("");
                throw unused(files, "the parameter " + Wording.quote(name), "has such a parameter" + advice);
            }
        }
    }

    public static void refuseNames(ReadOptions options, List<FileContents> files) {
        options.names().forEach((part, name) -> {
            if (!part.isDeploymentScope() && files.stream().noneMatch(file -> file.namesTaken.contains(part))) {
                throw unused(
                        files,
                        "the " + part + " " + Wording.quote(name),
                        "has a resource that takes it. A template takes such names only through its parameters");
            }
        });
    }

    private static DefinitionException unused(List<FileContents> files, String option, String lack) {
        return new DefinitionException(files.get(0).start(), option + " is given, but no file " + lack);
    }
}
