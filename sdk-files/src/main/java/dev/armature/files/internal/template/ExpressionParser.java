package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Reads one expression in brackets, from a place in a text. */
final class ExpressionParser {
    private final String text;
    private int position;

    ExpressionParser(String text, int start) {
        this.text = text;
        this.position = start;
    }

    static Expression parse(String text) {
        ExpressionParser parser = new ExpressionParser(text, 0);
        Expression expression = parser.bracketed();
        if (parser.position < text.length()) {
            throw parser.expected("the end");
        }
        return expression;
    }

    Expression bracketed() {
        require('[');
        Expression expression = expression(0);
        require(']');
        return expression;
    }

    int position() {
        return position;
    }

    private Expression expression(int depth) {
        Element.requireFits(0, depth);
        if (accept('\'')) {
            return literal(string());
        }
        boolean negative = accept('-');
        String name = name();
        if (negative || Character.isDigit(name.charAt(0))) {
            try {
                return literal(Long.valueOf(negative ? "-" + name : name));
            } catch (NumberFormatException e) {
                throw expected("a whole number that fits in 64 bits");
            }
        }
        Expression result = call(accept('.') ? name + "." + name() : name, depth);
        for (int steps = depth; ; steps++) {
            Element.requireFits(0, steps);
            if (accept('.')) {
                result = new Expression.Access(result, literal(name()));
            } else if (accept('[')) {
                result = new Expression.Access(result, expression(depth + 1));
                require(']');
            } else {
                return result;
            }
        }
    }

    private Expression call(String name, int depth) {
        require('(');
        List<Expression> arguments = new ArrayList<>();
        if (!accept(')')) {
            do {
                arguments.add(expression(depth + 1));
            } while (accept(','));
            require(')');
        }
        return new Expression.Call(name, arguments);
    }

    /** Two quotes stand for one. */
    private String string() {
        int end = text.indexOf('\'', position);
        while (end >= 0 && text.startsWith("''", end)) {
            end = text.indexOf('\'', end + 2);
        }
        if (end < 0) {
            throw expected("a string with a closing quote");
        }
        String string = text.substring(position, end).replace("''", "'");
        position = end + 1;
        return string;
    }

    private String name() {
        int start = skip(Character::isWhitespace);
        if (skip(c -> Character.isLetterOrDigit(c) || c == '_' || c == '$') == start) {
            throw expected("a function, a name, a string in single quotes or a number");
        }
        return text.substring(start, position);
    }

    private int skip(IntPredicate skipped) {
        while (position < text.length() && skipped.test(text.charAt(position))) {
            position++;
        }
        return position;
    }

    private boolean accept(char symbol) {
        boolean found = skip(Character::isWhitespace) < text.length() && text.charAt(position) == symbol;
        position += found ? 1 : 0;
        return found;
    }

    private void require(char symbol) {
        if (!accept(symbol)) {
            throw expected("'" + symbol + "'");
        }
    }

    private static Expression literal(Object value) {
        return new Expression.Literal(Element.of(value));
    }

    private InvalidValueException expected(String what) {
        return new InvalidValueException("expected " + what + " at character " + (position + 1)
                + " of this expression. If it is plain text, start it with [[");
    }
}
