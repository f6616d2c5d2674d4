package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.Unresolved;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Spells the ids and names in one template with a placeholder for each unresolved part. The same expression gets the
 * same placeholder, so a reference finds its resource even if their name has, say, the time of the deployment in it.
 */
final class IdSpelling {
    private static final Pattern ID_FUNCTION = Pattern.compile("(subscription|tenant|extension)?resourceid");
    private static final Expression SUBSCRIPTION = ExpressionParser.parse("[subscription().subscriptionId]");
    private static final Expression GROUP = ExpressionParser.parse("[resourceGroup().name]");

    private final Map<Expression, String> placeholders = new HashMap<>();

    /** The template's own target, as it is spelt. */
    Target target(Evaluation evaluation) {
        Target own = evaluation.scope().target;
        return own.at(Element.of(spell(SUBSCRIPTION, evaluation)), Element.of(spell(GROUP, evaluation)), own.level());
    }

    /** For a string as the template has it. */
    Element spell(Element source, Evaluation evaluation) {
        Element value = evaluation.of(source);
        return value.isKnown() || !source.isText()
                ? value
                : Element.of(spell(ExpressionParser.parse(source.text()), evaluation));
    }

    String spell(Expression expression, Evaluation evaluation) {
        Element value = evaluation.of(expression);
        if (!value.isKnown() && expression instanceof Expression.Call call) {
            value = composed(call, evaluation);
        }
        return value.isKnown()
                ? value.typed()
                : placeholders.computeIfAbsent(
                        residue(expression, evaluation), any -> "\0" + placeholders.size() + "\0");
    }

    /** An id that is put together from parts which are spelt in turn; unresolved for any other call. */
    private Element composed(Expression.Call call, Evaluation evaluation) {
        String function = call.name().toLowerCase(Locale.ROOT);
        boolean isScope = function.equals("format")
                && call.arguments().get(0) instanceof Expression.Literal pattern
                && pattern.value().typed().startsWith("/subscriptions/");
        if (!isScope && !ID_FUNCTION.matcher(function).matches()) {
            return Unresolved.because(Siblings.LIVE);
        }
        List<Element> parts = call.arguments().stream()
                .map(argument -> Element.of(spell(argument, evaluation)))
                .toList();
        if (isScope) {
            return evaluation.of(new Expression.Call(
                    function,
                    parts.stream().<Expression>map(Expression.Literal::new).toList()));
        }
        try {
            return target(evaluation).id(function, parts);
        } catch (InvalidValueException typeIsUnresolved) {
            return Unresolved.because(Siblings.LIVE);
        }
    }

    /** The expression with each known part replaced by its value. */
    private static Expression residue(Expression expression, Evaluation evaluation) {
        Element value = evaluation.of(expression);
        if (value.unresolvedPart() == null) {
            return new Expression.Literal(value);
        } else if (expression instanceof Expression.Access access) {
            return new Expression.Access(residue(access.target(), evaluation), residue(access.key(), evaluation));
        } else if (expression instanceof Expression.Call call) {
            if (isLazy(call)) {
                // Its arguments cannot be evaluated on their own, so it is the same only in the same turn of a loop.
                return new Expression.Access(call, new Expression.Literal(evaluation.localValues()));
            }
            return new Expression.Call(
                    call.name().toLowerCase(Locale.ROOT),
                    call.arguments().stream()
                            .map(argument -> residue(argument, evaluation))
                            .toList());
        }
        return expression;
    }

    private static boolean isLazy(Expression.Call call) {
        return call.name().matches("(?i)if|and|or|coalesce|lambda");
    }
}
