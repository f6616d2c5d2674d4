package dev.armature.core;

import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Spelling;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.ValueType.Kind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows one path for {@link Model#get}. It follows the types past an absent value, so a misspelt name always throws. */
final class PathLookup {
    private static final ValueType FREE_FORM = ValueType.of(Object.class);

    private final String path;
    private int position;
    private ValueType type = FREE_FORM;
    private @Nullable Object value;

    PathLookup(String path) {
        this.path = path;
    }

    Optional<Object> in(Model model) {
        type = ValueType.of(Schema.of(model).type());
        value = model;
        step(name());
        while (position < path.length()) {
            char separator = path.charAt(position++);
            if (separator == '.') {
                step(type.kind() == Kind.MAP && type.element().kind() == Kind.TEXT ? rest() : name());
            } else if (separator == '[') {
                bracket();
            } else {
                throw invalid("a . or a [ must follow a ]");
            }
        }
        return Optional.ofNullable(value);
    }

    private String name() {
        int start = position;
        while (position < path.length() && path.charAt(position) != '.' && path.charAt(position) != '[') {
            position++;
        }
        if (position == start) {
            throw invalid("a name is missing at character " + (start + 1));
        }
        return path.substring(start, position);
    }

    /** Nothing can follow the key of a string, so its dots need no quoting. */
    private String rest() {
        String key = path.substring(position);
        position = path.length();
        return key;
    }

    private void bracket() {
        String quote = path.startsWith("\"", position) ? "\"" : path.startsWith("'", position) ? "'" : "";
        int end = path.indexOf(quote + "]", position + quote.length());
        if (end < 0) {
            throw invalid("a [ is not closed");
        }
        String inside = path.substring(position + quote.length(), end);
        position = end + quote.length() + 1;
        if (!quote.isEmpty() || type.kind() == Kind.MAP) {
            step(inside);
        } else if (inside.matches("[0-9]{1,9}")) {
            index(Integer.parseInt(inside));
        } else {
            throw invalid("[" + inside + "] is neither an index nor a quoted key");
        }
    }

    private void index(int index) {
        if (type.kind() != Kind.LIST && type.kind() != Kind.ANY) {
            throw invalid("[" + index + "] follows something that is not a list");
        }
        type = type.kind() == Kind.LIST ? type.element() : FREE_FORM;
        value = value instanceof List<?> items && index < items.size() ? items.get(index) : null;
    }

    private void step(String name) {
        switch (type.kind()) {
            case MODEL -> field(type.schema(), name);
            case MAP, OBJECT, ANY -> {
                type = type.kind() == Kind.MAP ? type.element() : FREE_FORM;
                value = value instanceof Map<?, ?> entries ? entries.get(name) : null;
            }
            case LIST -> throw invalid("a list needs an index, such as [0], before " + name);
            default -> throw invalid(name + " follows a single value, which has no fields");
        }
    }

    private void field(Schema<?> schema, String name) {
        Property property = schema.find(name);
        if (property != null) {
            type = property.type();
            value = value instanceof Model model ? accessorValue(property, model) : null;
        } else if (Spelling.loose(name).equals("additionalproperties")) {
            type = FREE_FORM;
            value = value instanceof Model model ? model.additionalProperties() : null;
        } else if (!schema.isWrapper(name) || position == path.length()) {
            String advice = Spelling.nearest(name, schema.names())
                    .map(nearest -> "Did you mean " + nearest + "?")
                    .orElseGet(() -> "It has " + String.join(", ", schema.names()));
            throw invalid(schema.name() + " has no " + name + ". " + advice);
        }
    }

    private static @Nullable Object accessorValue(Property property, Model model) {
        if (model instanceof Resource resource) {
            if (property.name().equals("type")) {
                return resource.type();
            }
            if (property.name().equals("name") && resource.findId().isPresent()) {
                return resource.name();
            }
        }
        return property.valueIn(model);
    }

    private IllegalArgumentException invalid(String reason) {
        return new IllegalArgumentException("Cannot get \"" + path + "\": " + reason);
    }
}
