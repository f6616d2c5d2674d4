package dev.armature.files.internal.template;

import dev.armature.core.internal.Wording;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Splits the name of a template's entry into one part for each level of its type. */
final class ResourceNames {
    /** Stands for an unresolved argument while a name is joined. */
    private static final String HOLE = "\0";

    private ResourceNames() {}

    static List<Element> of(Entry entry, List<Element> parentNames, Evaluation evaluation) {
        boolean fullyNamed = entry.get("type").typed().contains(".");
        List<Element> names = new ArrayList<>(fullyNamed ? List.of() : parentNames);
        int levels = entry.type().split("/", -1).length - 1;
        Element name = evaluation.of(entry.get("name"));
        List<Element> parts = name.isKnown() ? split(name) : partsOfUnresolved(entry.get("name"), name, evaluation);
        boolean fits = name.isKnown() || names.size() + parts.size() == levels;
        names.addAll(fits ? parts : Collections.nCopies(Math.max(0, levels - names.size()), name));
        if (names.size() != levels) {
            throw new InvalidValueException("the name " + name + " needs one part for each level of the type "
                    + Wording.quote(entry.type()) + ", with / between them");
        }
        return names;
    }

    private static List<Element> split(Element name) {
        return Stream.of(name.text().split("/", -1)).map(name::replacedBy).toList();
    }

    /** In {@code concat(unresolvedAccount, '/pool')}, the pool's own name is still known. */
    private static List<Element> partsOfUnresolved(Element source, Element unresolved, Evaluation evaluation) {
        if (!(ExpressionParser.parse(source.text()) instanceof Expression.Call call)
                || !call.name().matches("(?i)concat|format")) {
            return List.of();
        }
        List<Expression> arguments = call.arguments().stream()
                .map(evaluation::of)
                .<Expression>map(value -> new Expression.Literal(value.isKnown() ? value : Element.of(HOLE)))
                .toList();
        Element withHoles = evaluation.of(new Expression.Call(call.name(), arguments));
        if (!withHoles.isText()) {
            return List.of();
        }
        return split(withHoles).stream()
                .map(part -> part.text().contains(HOLE) ? unresolved : part.at(source.place()))
                .toList();
    }
}
