package dev.armature.core.internal.path;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Spelling;
import dev.armature.core.internal.Suggestions;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.path.FieldPath.Step;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a path and holds it against the types, so that a misspelt name throws whatever the values are. */
final class PathParser {
    /** A quote that is followed by two brackets does not end the name, but stands for itself and one bracket. */
    private static final Pattern BRACKETS = Pattern.compile(
            "\\[(?:(?<index>\\d{1,9})|\\*|(?<quote>[\"'])(?<name>.*?)\\k<quote>(?!]]))]", Pattern.DOTALL);

    private static final Pattern NAME = Pattern.compile("[^.\\[]+");
    private static final Pattern REST = Pattern.compile(".+", Pattern.DOTALL);

    private final String text;
    private int position;

    PathParser(String text) {
        this.text = text;
    }

    FieldPath from(FieldPath root) {
        FieldPath path = name(root);
        while (position < text.length()) {
            if (text.charAt(position) == '.') {
                position++;
                path = name(path);
            } else {
                path = brackets(path);
            }
        }
        return path;
    }

    private FieldPath name(FieldPath path) {
        ValueType type = path.type();
        // Nothing can follow the key of a text, so its dots need no quoting.
        boolean isLastStep = type.kind() == Kind.MAP && type.element().kind() == Kind.TEXT;
        String name = take(isLastStep ? REST : NAME, "a name").group();

        return switch (type.kind()) {
            case MODEL -> field(path, name);
            case MAP, OBJECT, ANY -> path.key(name);
            case LIST -> throw invalid(path + " is a list, and needs an index, a quoted name or * in [ ]");
            default -> throw invalid(path + " is a single value, which has no fields");
        };
    }

    private FieldPath field(FieldPath path, String name) {
        Schema<?> schema = path.type().schema();
        Property field = schema.find(name);
        if (field != null) {
            return path.field(field);
        }
        if (Spelling.loose(name).equalsIgnoreCase(FieldPath.UNKNOWN)) {
            return path.unknown();
        }

        String advice = schema.isWrapper(name)
                ? "Leave that out, and start with the name of the field"
                : Suggestions.advice(name, schema.names(), "It has " + String.join(", ", schema.names()));
        throw invalid(schema.name() + " has no " + name + ". " + advice);
    }

    private FieldPath brackets(FieldPath path) {
        Matcher step = take(BRACKETS, "an index, a quoted name or * in [ ]");
        Kind kind = path.type().kind();

        String quote = step.group("quote");
        if (quote != null) {
            String name = step.group("name").replace(quote + "]]", quote + "]");
            return switch (kind) {
                case LIST -> path.inside(Step.NAMED_ITEM, name, 0);
                case MAP, OBJECT, ANY -> path.key(name);
                default -> throw invalid(step.group() + " follows something that is neither a list nor a map");
            };
        }

        if (kind != Kind.LIST && kind != Kind.ANY) {
            throw invalid(step.group() + " follows something that is not a list");
        }
        String index = step.group("index");
        return index == null ? path.inside(Step.EVERY_ITEM, "", 0) : path.item(Integer.parseInt(index));
    }

    private Matcher take(Pattern pattern, String expected) {
        Matcher found = pattern.matcher(text).region(position, text.length());
        if (!found.lookingAt()) {
            throw invalid(expected + " is missing at character " + (position + 1));
        }
        position = found.end();
        return found;
    }

    private IllegalArgumentException invalid(String reason) {
        return new IllegalArgumentException("Cannot follow \"" + text + "\": " + reason);
    }
}
