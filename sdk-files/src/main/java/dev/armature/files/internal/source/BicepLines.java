package dev.armature.files.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.files.FileLine;
import dev.armature.files.internal.template.TemplateResource;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.FileElements;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Bicep gives no map from its output to its source, so lines are found by the keys that a person would look for. */
final class BicepLines {
    private final Path file;
    private final List<String> lines;

    BicepLines(Path file) {
        this.file = file;
        this.lines = new String(FileElements.bytes(file), UTF_8).lines().toList();
    }

    /** The resource with lines on all that its declaration spells out. What is not found there is on line 1. */
    Element placed(TemplateResource resource) {
        String armType = resource.type().armType();
        String type = armType.substring(armType.lastIndexOf('/') + 1);
        Pattern declaration = Pattern.compile("(?i)\\s*resource \\w+ '([^']*/)?" + type + "(@[^']*)?' =.*");
        String name =
                "name: '" + resource.names().get(resource.names().size() - 1).typed() + "'";
        List<Integer> starts = IntStream.range(0, lines.size())
                .filter(i -> declaration.matcher(lines.get(i)).matches())
                .boxed()
                .toList();
        return starts.stream()
                .filter(start -> starts.size() == 1
                        || inside(start).anyMatch(i -> lines.get(i).strip().equals(name)))
                .findFirst()
                .map(start -> placed(resource.body(), start))
                .orElseGet(() -> resource.body().at(new FileLine(file, 1)));
    }

    private Element placed(Element value, int line) {
        List<Integer> inner = inside(line).boxed().toList();
        Object parts = value;
        if (value.isObject()) {
            Map<String, Element> members = value.members();
            members.replaceAll((key, member) -> inner.stream()
                    .filter(i -> lines.get(i).strip().startsWith(key + ":"))
                    .findFirst()
                    .map(i -> placed(member, i))
                    .orElse(member));
            parts = members;
        } else if (value.isList() && value.items().size() == inner.size()) {
            parts = IntStream.range(0, inner.size())
                    .mapToObj(i -> placed(value.items().get(i), inner.get(i)))
                    .toList();
        }
        return value.replacedBy(parts).at(new FileLine(file, line + 1));
    }

    /** The lines that start the members or items of the block which opens on this one, by their indentation. */
    private IntStream inside(int line) {
        int[] block = IntStream.range(line + 1, lines.size())
                .filter(i -> !lines.get(i).matches("\\s*(//.*)?"))
                .takeWhile(i -> indentation(i) > indentation(line))
                .toArray();
        return IntStream.of(block)
                .filter(i ->
                        indentation(i) == indentation(block[0]) && !lines.get(i).matches("\\s*[]}].*"));
    }

    private int indentation(int line) {
        return lines.get(line).length() - lines.get(line).stripLeading().length();
    }
}
