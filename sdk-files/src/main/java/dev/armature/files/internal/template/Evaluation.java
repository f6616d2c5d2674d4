package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates the expressions and loops in a part of a template.
 *
 * @param locals the innermost of the loop indexes, and of the arguments of lambdas and functions
 * @param isSurelyReached false where it is not known whether a deployment gets here, so that {@code fail()} is no error
 */
record Evaluation(TemplateScope scope, @Nullable Local locals, boolean isSurelyReached) {
    private static final Pattern INLINE = Pattern.compile("\\[(parameters|variables|concat)\\(");

    /**
     * A loop's index, or an argument of a lambda or a user's function.
     *
     * @param kind the function that reads it, in lower case
     * @param name empty for the index that {@code copyIndex()} gives when it names no loop
     */
    record Local(
            String kind,
            String name,
            Element value,
            @Nullable Local outer) {}

    Evaluation(TemplateScope scope) {
        this(scope, null, scope.isSurelyDeployed);
    }

    Evaluation with(String kind, String name, Element value) {
        return new Evaluation(scope, new Local(kind, name, value, locals), isSurelyReached);
    }

    /** For what is reached only if an unresolved value turns out one way. */
    Evaluation unsure() {
        return new Evaluation(scope, locals, false);
    }

    /** For one copy of a resource. */
    Evaluation inLoop(Element loop, Element index) {
        return with("copyindex", "", index).with("copyindex", loop.get("name").typed(), index);
    }

    Element of(Element source) {
        try {
            scope.budget.enter();
            Element value = source;
            if (!source.mayHoldSyntax()) {
                scope.budget.spend(source.size());
            } else if (source.isText()) {
                value = string(source.text());
            } else if (source.isObject()) {
                value = object(source);
            } else if (source.isList()) {
                List<Element> items = new ArrayList<>();
                for (Element item : source.items()) {
                    items.add(of(item));
                }
                value = Element.of(items);
            }
            scope.budget.leave();
            return value.at(source.place());
        } catch (InvalidValueException e) {
            throw source.place() == null ? e : e.at(source.place());
        }
    }

    /** The loops under a {@code copy} key; none if it is an ordinary member of that name. */
    static List<Element> loops(Element copy) {
        return copy.isList() && copy.items().stream().allMatch(loop -> loop.has("input")) ? copy.items() : List.of();
    }

    /** The array that a loop in a variable or a property makes. */
    Element copies(Element loop) {
        Element count = of(loop.get("count"));
        if (!count.isKnown()) {
            return count.withoutKnownPart();
        }
        List<Element> items = new ArrayList<>();
        for (int i = 0; i < Budget.copies(count.whole()); i++) {
            items.add(with("copyindex", loop.get("name").typed(), Element.of(i)).of(loop.get("input")));
        }
        return Element.of(items).at(loop.place());
    }

    private Element object(Element source) {
        Map<String, Element> members = new LinkedHashMap<>();
        boolean secure = false;
        for (Map.Entry<String, Element> member : source.members().entrySet()) {
            List<Element> loops = member.getKey().equalsIgnoreCase("copy") ? loops(member.getValue()) : List.of();
            loops.forEach(loop -> members.put(loop.get("name").text(), copies(loop)));
            if (loops.isEmpty()) {
                Element key = string(member.getKey());
                if (!key.isKnown()) {
                    return key.withoutKnownPart();
                }
                secure |= key.isSecure();
                members.put(key.text(), of(member.getValue()));
            }
        }
        return Element.of(members).securedIf(secure);
    }

    private Element string(String text) {
        scope.budget.spend(text.length());
        boolean bracketed = text.startsWith("[") && text.endsWith("]");
        if (bracketed && text.startsWith("[[")) {
            // ARM's escape for a text that only looks like an expression.
            return Element.of(text.substring(1));
        } else if (scope.dialect == TemplateScope.Dialect.BATCH_CLI) {
            return interpolated(text);
        }
        return bracketed ? of(ExpressionParser.parse(text)) : Element.of(text);
    }

    /** A Batch CLI template may have expressions anywhere in a string. */
    private Element interpolated(String text) {
        List<Expression> parts = new ArrayList<>();
        int copied = 0;
        for (Matcher start = INLINE.matcher(text); start.find(copied); ) {
            ExpressionParser parser = new ExpressionParser(text, start.start());
            parts.add(new Expression.Literal(Element.of(text.substring(copied, start.start()))));
            parts.add(parser.bracketed());
            copied = parser.position();
            if (start.start() == 0 && copied == text.length()) {
                // An expression that is the whole string keeps its type, which concat() would lose.
                return of(parts.get(1));
            }
        }
        parts.add(new Expression.Literal(Element.of(text.substring(copied))));
        return of(new Expression.Call("concat", parts));
    }

    Element of(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return literal.value();
        }
        scope.budget.enter();
        Element value;
        if (expression instanceof Expression.Access access) {
            Element key = of(access.key());
            value = member(of(access.target()), key);
            if (value == null) {
                throw new InvalidValueException("there is no " + (key.isText() ? "property " : "item ") + key);
            }
        } else {
            value = new FunctionCall(this, (Expression.Call) expression).result();
        }
        scope.budget.leave();
        return value;
    }

    /** An object's member or an array's item; null if there is none, and unresolved if that cannot be told. */
    static @Nullable Element member(Element target, Element key) {
        if (!key.isKnown()) {
            return (target.isKnown() ? key : target).withoutKnownPart();
        } else if (!target.isKnown()) {
            return Objects.requireNonNullElse(member(target.knownPart(), key), target.withoutKnownPart());
        } else if (!target.isList()) {
            return target.find(key.typed());
        } else if (key.isText()) {
            return null;
        }
        List<Element> items = target.items();
        return key.whole() >= 0 && key.whole() < items.size() ? items.get((int) key.whole()) : null;
    }

    @Nullable
    Element local(String kind, String name) {
        for (Local local = locals; local != null; local = local.outer) {
            if (local.kind.equals(kind) && local.name.equalsIgnoreCase(name)) {
                return local.value;
            }
        }
        return null;
    }

    /** The values of all the locals in reach, which tell one turn of a loop from another. */
    Element localValues() {
        Map<String, Element> values = new HashMap<>();
        for (Local local = locals; local != null; local = local.outer) {
            values.putIfAbsent(local.kind + " " + local.name, local.value);
        }
        return Element.of(values);
    }
}
