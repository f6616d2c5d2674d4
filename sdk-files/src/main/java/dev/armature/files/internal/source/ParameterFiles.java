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
        Element entries = document.get("parameters").isObject() ? document.get("parameters") : document;
        entries.members().forEach((name, entry) -> {
            Element value = entry.has("reference")
                    ? Element.of(new Unresolved(
                            "the parameter " + Wording.quote(name) + " comes from Key Vault",
                            Unresolved.Cause.SECRET,
                            name))
                    : TemplateReader.parameterValue(entry);
            if (value != null) {
                values.put(name, value);
            }
        });
        return values;
    }
}
