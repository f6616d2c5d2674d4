package dev.armature.files.internal.terraform;

import static dev.armature.files.internal.terraform.Attribute.join;

import dev.armature.core.internal.Wording;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the body of one resource from its values, by rows of the {@link AzurermTable}. */
final class Translation {
    private static final Element EVERY_PORT = Element.of(List.of(Element.of("*")));

    /** The paths that the plan leaves to the service. */
    final List<String> leftToService = new ArrayList<>();

    /** The attributes whose values the provider will drop, each with the warning for it. */
    final Map<String, String> neverSent = new LinkedHashMap<>();

    private final AttributeNames names;
    private final boolean planned;

    /** Values that are not {@code planned} are what the service last reported. */
    Translation(AttributeNames names, boolean planned) {
        this.names = names;
        this.planned = planned;
    }

    Element body(List<Attribute> rows, Element values) {
        return block(rows, values, "", "");
    }

    private Element block(List<Attribute> rows, Element values, String path, String attribute) {
        if (!values.isKnown()) {
            return values;
        }
        Element block = Element.EMPTY.at(values.place());
        for (Attribute row : rows) {
            String rowPath = join(path, row.target());
            String rowAttribute = join(attribute, row.name());
            names.add(rowPath, rowAttribute);
            Element value = translated(row, values.get(row.name()), rowPath, rowAttribute);
            if (!value.isNull()) {
                block = with(block, row.target(), value);
            }
        }
        return block;
    }

    private Element translated(Attribute row, Element given, String path, String attribute) {
        if (isUnset(given)) {
            return row.fallback();
        }
        try {
            return switch (row.form()) {
                case VALUE -> given.isKnown() ? row.conversion().apply(given) : given;
                case READ_ONLY -> planned ? dropped(given, attribute) : given;
                case BLOCK -> given.isKnown() ? firstBlock(row, given, path, attribute) : given;
                case COMPUTED_BLOCK -> given.isKnown() ? firstBlock(row, given, path, attribute) : leftOpen(path);
                case BLOCKS -> given.isKnown() ? everyBlock(row, given, path, attribute) : given;
            };
        } catch (InvalidValueException e) {
            throw given.refusal(Wording.escaped(names.inFull(attribute)) + ": " + e.getMessage());
        }
    }

    /** The provider cannot tell empty text from none. */
    private static boolean isUnset(Element value) {
        return value.isNull()
                || "".equals(value.value())
                || List.of().equals(value.value())
                || Map.of().equals(value.value());
    }

    private Element dropped(Element given, String attribute) {
        if (given.isKnown() && !given.equals(EVERY_PORT)) {
            neverSent.put(attribute, "The provider never sends this, so the rule holds for every source port.");
        }
        return Element.NULL;
    }

    private Element leftOpen(String path) {
        leftToService.add(path);
        return Element.NULL;
    }

    private Element firstBlock(Attribute row, Element list, String path, String attribute) {
        List<Element> blocks = list.items();
        for (int i = 1; i < blocks.size(); i++) {
            neverSent.put(
                    attribute + "[" + i + "]",
                    "The provider sends only the first " + row.name() + " here, so this one has no effect.");
        }
        return item(row, blocks.get(0), path, attribute + "[0]");
    }

    private Element everyBlock(Attribute row, Element list, String path, String attribute) {
        List<Element> items = new ArrayList<>();
        for (Element values : list.items()) {
            String index = "[" + items.size() + "]";
            items.add(item(row, values, path + index, attribute + index));
        }
        return Element.of(items).at(list.place());
    }

    private Element item(Attribute row, Element values, String path, String attribute) {
        names.add(path, attribute);
        boolean isEmptyOrOpen = values.isNull() || !values.isKnown();
        return block(row.children(), isEmptyOrOpen ? values : values.requireObject(), path, attribute);
    }

    /** An object with a value at a path in it, or that value for the empty path. */
    private static Element with(Element object, String path, Element value) {
        if (path.isEmpty()) {
            return value;
        }
        String[] steps = path.split("\\.", 2);
        Map<String, Element> members = new LinkedHashMap<>(object.members());
        Element inner = members.getOrDefault(steps[0], Element.EMPTY);
        members.put(steps[0], with(inner, steps.length == 1 ? "" : steps[1], value));
        return object.replacedBy(members);
    }
}
