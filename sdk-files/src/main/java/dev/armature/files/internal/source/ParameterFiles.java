package dev.armature.files.internal.source;

import dev.armature.core.internal.Wording;
import dev.armature.files.DefinitionException;
import dev.armature.files.FileLine;
import dev.armature.files.internal.template.TemplateReader;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.FileElements;
import dev.armature.files.internal.tree.Unresolved;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the values of a template's parameters. */
public final class ParameterFiles {
    private ParameterFiles() {}

    public static Map<String, Element> read(Path file) {
        List<Element> documents = FileElements.hasExtension(file, ".bicepparam")
                ? List.of(Bicep.compile(file).parameters())
                : FileElements.documents(file);
        if (documents.size() != 1
                || !documents.get(0).isObject()
                || documents.get(0).has("resources")) {
            throw new DefinitionException(new FileLine(file, 1), "expected a file of parameters");
        }
        return values(documents.get(0));
    }

    /** The Batch CLI's files have no wrapper. */
    static Map<String, Element> values(Element document) {
        Map<String, Element> values = new HashMap<>();
        boolean wrapped = document.get("parameters").isObject();
        Element entries = wrapped ? document.get("parameters") : document;
        entries.members().forEach((name, entry) -> {
            Element value = valueOf(name, entry, wrapped);
            if (value != null) {
                values.put(name, value);
            }
        });
        return values;
    }

    private static @Nullable Element valueOf(String name, Element entry, boolean wrapped) {
        String parameter = "the parameter " + Wording.quote(name);
        if (entry.has("reference")) {
            return Element.of(new Unresolved(parameter + " comes from Key Vault", Unresolved.Cause.SECRET, name));
        } else if (wrapped && isEmptyEntry(entry)) {
            return Element.of(
                    new Unresolved("the entry for " + parameter + " has no value", Unresolved.Cause.OTHER, name));
        }
        return TemplateReader.parameterValue(entry);
    }

    private static boolean isEmptyEntry(Element entry) {
        return entry.isObject() && entry.members().keySet().stream().allMatch("metadata"::equalsIgnoreCase);
    }
}
