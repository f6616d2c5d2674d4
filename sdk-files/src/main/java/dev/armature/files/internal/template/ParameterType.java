package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.JsonElements;
import dev.armature.files.internal.tree.Unresolved;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a template declares of a parameter. */
record ParameterType(Element name, Element declared, Element definitions) {
    /** The value, secure if it is declared so. Text for a parameter of another type is read as JSON. */
    Element checked(Element given) {
        boolean secure = isSecure(declared, new HashSet<>());
        if (given.value() instanceof Unresolved unresolved && secure) {
            return Element.of(unresolved.asSecret());
        } else if (!given.isKnown() || given.isNull()) {
            return given;
        }
        Element value = given.securedIf(secure);
        try {
            value = converted(value);
            long measure = value.value() instanceof Long whole ? whole : 0;
            requireWithin("Value", measure);
            requireWithin(
                    "Length",
                    value.isList() ? value.items().size() : value.typed().length());
            requireAllowed(value);
            return value;
        } catch (InvalidValueException e) {
            throw new InvalidValueException("the parameter " + name + " does not fit: " + e.getMessage());
        }
    }

    private Element converted(Element value) {
        String type = declared.get("type").typed().toLowerCase(Locale.ROOT).replace("secure", "");
        if (type.equals("string")) {
            return value.replacedBy(value.isList() || value.isObject() ? value.text() : value.typed());
        }
        if (!type.matches("|int|bool|array|object")) {
            throw new InvalidValueException("its type, " + declared.get("type")
                    + ", is none of string, securestring, int, bool, array, object and secureObject");
        }
        Element read = value;
        if (value.isText() && !type.isEmpty()) {
            String json = type.equals("bool") ? value.text().toLowerCase(Locale.ROOT) : value.text();
            read = value.replacedBy(JsonElements.parse(json));
        }
        return switch (type) {
            case "int" -> read.replacedBy(read.whole());
            case "bool" -> read.replacedBy(read.flag());
            case "array" -> read.replacedBy(read.items());
            case "object" -> read.replacedBy(read.members());
            default -> read;
        };
    }

    private void requireWithin(String what, long measure) {
        if (declared.get("min" + what).value() instanceof Long least && measure < least) {
            throw new InvalidValueException("its min" + what + " is " + least);
        }
        if (declared.get("max" + what).value() instanceof Long most && measure > most) {
            throw new InvalidValueException("its max" + what + " is " + most);
        }
    }

    private void requireAllowed(Element value) {
        Element allowed = declared.get("allowedValues");
        if (allowed.isList()
                && !value.typed().isEmpty()
                && allowed.items().stream().noneMatch(one -> one.typed().equalsIgnoreCase(value.typed()))) {
            throw new InvalidValueException(value + " is not among its allowedValues");
        }
    }

    /** A type of the user's own is secure as a whole if any part of it is. */
    private boolean isSecure(Element type, Set<String> seen) {
        String reference = type.get("$ref").typed().replaceFirst("^#/definitions/([^/]*).*", "$1");
        Stream<Element> parts = type.isList() ? type.items().stream() : Stream.empty();
        if (type.isObject()) {
            parts = type.members().entrySet().stream()
                    .filter(part -> !part.getKey().equalsIgnoreCase("defaultValue"))
                    .map(Map.Entry::getValue);
        }
        return type.get("type").typed().regionMatches(true, 0, "secure", 0, 6)
                || (seen.size() > Element.DEEPEST)
                || (seen.add(reference) && isSecure(definitions.get(reference), seen))
                || parts.anyMatch(part -> isSecure(part, seen));
    }
}
