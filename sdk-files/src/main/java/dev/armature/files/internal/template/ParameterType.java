package dev.armature.files.internal.template;

import dev.armature.core.internal.Wording;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.JsonElements;
import dev.armature.files.internal.tree.Unresolved;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** What a template declares of a parameter, an output, or a part of one. */
record ParameterType(Element declared, Element template, Budget budget) {
    /**
     * The value, secure if it is declared so.
     *
     * @param exact false if text may stand for a value of another type, as its JSON, and a scalar for its text
     */
    Element checked(Element name, Element given, boolean exact) {
        boolean secure = isSecure();
        if (given.value() instanceof Unresolved unresolved && secure) {
            return Element.of(unresolved.asSecret());
        } else if (!given.isKnown() || given.isNull()) {
            return given;
        }
        try {
            Element value = exact ? given.securedIf(secure) : converted(given.securedIf(secure));
            require(value, "");
            return value;
        } catch (InvalidValueException e) {
            throw new InvalidValueException("the parameter " + name + " does not fit: " + e.getMessage());
        }
    }

    boolean isNullable() {
        return declarations().stream().anyMatch(one -> one.get("nullable").isTrue());
    }

    /** A type of the user's own is secure as a whole if any part of it is. */
    boolean isSecure() {
        return isSecure(declared, new HashSet<>());
    }

    private boolean isSecure(Element type, Set<String> seen) {
        budget.spend(1);
        String reference = type.get("$ref").typed().replaceFirst("^#/definitions/([^/]*).*", "$1");
        Stream<Element> parts = type.isList() ? type.items().stream() : Stream.empty();
        if (type.isObject()) {
            parts = type.members().entrySet().stream()
                    .filter(part -> !part.getKey().equalsIgnoreCase("defaultValue"))
                    .map(Map.Entry::getValue);
        }
        return type.get("type").typed().regionMatches(true, 0, "secure", 0, 6)
                || (seen.size() > Element.DEEPEST)
                || (seen.add(reference) && isSecure(template.get("definitions").get(reference), seen))
                || parts.anyMatch(part -> isSecure(part, seen));
    }

    /** This declaration, and those that its {@code $ref} leads to. */
    private List<Element> declarations() {
        List<Element> chain = new ArrayList<>(List.of(declared));
        for (Element link = declared; link.get("$ref").isText(); ) {
            Element.requireFits(0, chain.size());
            String pointer = link.get("$ref").text();
            budget.spend(pointer.length());
            link = template;
            for (String step : pointer.replaceFirst("^#/", "").split("/", -1)) {
                Element key = Element.of(
                        link.isList() && step.matches("\\d{1,9}")
                                ? (Object) Long.valueOf(step)
                                : step.replace("~1", "/").replace("~0", "~"));
                link = Objects.requireNonNullElse(Evaluation.member(link, key), Element.NULL);
            }
            chain.add(link);
        }
        return chain;
    }

    private static String kindOf(Element declaration) {
        return declaration.get("type").typed().toLowerCase(Locale.ROOT).replace("secure", "");
    }

    private Element converted(Element value) {
        List<Element> chain = declarations();
        String kind = kindOf(chain.get(chain.size() - 1));
        if (kind.equals("string")) {
            return value.replacedBy(value.isList() || value.isObject() ? value.text() : value.typed());
        } else if (!value.isText() || !kind.matches("int|bool|array|object")) {
            return value;
        }
        String json = kind.equals("bool") ? value.text().toLowerCase(Locale.ROOT) : value.text();
        return value.replacedBy(JsonElements.parse(json));
    }

    /** The path leads from the parameter to this value. */
    private void require(Element value, String path) {
        if (!value.isKnown() || (value.isNull() && isNullable())) {
            return;
        }
        budget.enter();
        for (Element declaration : declarations()) {
            try {
                requireKind(declaration, value);
                requireWithin(declaration, value);
                requireAllowed(declaration.get("allowedValues"), value);
            } catch (InvalidValueException e) {
                throw path.isEmpty() ? e : new InvalidValueException("at " + path + ", " + e.getMessage());
            }
            if (value.isObject()) {
                requireMembers(declaration, value, path);
            } else if (value.isList()) {
                requireItems(declaration, value.items(), path);
            }
        }
        budget.leave();
    }

    private void requirePart(Element declaration, Element part, String path) {
        if (declaration.isObject()) {
            new ParameterType(declaration, template, budget).require(part, path);
        } else if (Boolean.FALSE.equals(declaration.value())) {
            throw new InvalidValueException("its type has no place for " + path);
        }
    }

    private static void requireKind(Element declaration, Element value) {
        switch (kindOf(declaration)) {
            case "" -> {}
            case "string" -> value.text();
            case "int" -> value.whole();
            case "bool" -> value.flag();
            case "array" -> value.items();
            case "object" -> value.requireObject();
            default ->
                throw new InvalidValueException("its type, " + declaration.get("type")
                        + ", is none of string, securestring, int, bool, array, object and secureObject");
        }
    }

    private static void requireWithin(Element declaration, Element value) {
        if (value.value() instanceof Long whole) {
            requireWithin(declaration, "Value", whole);
        } else if (value.isList() || value.isText()) {
            requireWithin(
                    declaration,
                    "Length",
                    value.isList() ? value.items().size() : value.text().length());
        }
    }

    private static void requireWithin(Element declaration, String what, long measure) {
        if (declaration.get("min" + what).value() instanceof Long least && measure < least) {
            throw new InvalidValueException("its min" + what + " is " + least);
        }
        if (declaration.get("max" + what).value() instanceof Long most && measure > most) {
            throw new InvalidValueException("its max" + what + " is " + most);
        }
    }

    /** Of an array, either the whole or each item must be among them. */
    private void requireAllowed(Element allowed, Element value) {
        if (!allowed.isList() || value.unresolvedPart() != null) {
            return;
        }
        budget.spend(allowed.size() + value.size());
        Set<Element> choices = new HashSet<>(allowed.items());
        if (!choices.contains(value) && !(value.isList() && choices.containsAll(value.items()))) {
            String shown = value.isList() || value.isObject() ? "the value" : value.toString();
            throw new InvalidValueException(shown + " is not among its allowedValues");
        }
    }

    private void requireMembers(Element declaration, Element value, String path) {
        Element properties = declaration.get("properties").or(Element.EMPTY);
        properties.members().forEach((key, type) -> {
            if (!value.has(key) && !new ParameterType(type, template, budget).isNullable()) {
                throw new InvalidValueException("it lacks " + path + "[" + Wording.quote(key) + "]");
            }
        });
        value.members().forEach((key, member) -> {
            Element type = properties.get(key).or(declaration.get("additionalProperties"));
            budget.spend(1);
            requirePart(type, member, path + "[" + value.replacedBy(key) + "]");
        });
        Element discriminator = declaration.get("discriminator");
        if (discriminator.isObject()) {
            requireVariant(discriminator, value, path);
        }
    }

    private void requireVariant(Element discriminator, Element value, String path) {
        Element key = discriminator.get("propertyName");
        Element tag = value.get(key.typed());
        if (tag.isKnown()) {
            Element variant = discriminator.get("mapping").find(tag.typed());
            if (variant == null) {
                throw new InvalidValueException(path + "[" + key + "] names none of its type's variants");
            }
            requirePart(variant, value, path);
        }
    }

    private void requireItems(Element declaration, List<Element> items, String path) {
        List<Element> first =
                declaration.get("prefixItems").or(Element.of(List.of())).items();
        if (items.size() < first.size()) {
            throw new InvalidValueException("it lacks " + path + "[" + items.size() + "]");
        }
        budget.spend(items.size());
        for (int i = 0; i < items.size(); i++) {
            requirePart(i < first.size() ? first.get(i) : declaration.get("items"), items.get(i), path + "[" + i + "]");
        }
    }
}
