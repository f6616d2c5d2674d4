package dev.armature.files.internal.terraform;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.JsonElements;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** For the few values that the provider does not send as they are written. What comes of a secure value is secure. */
final class Conversions {
    private static final Pattern PORT_RANGE = Pattern.compile("(?<first>\\d{1,9})-(?<last>\\d{1,9})");

    private Conversions() {}

    static Element namesAndValues(Element map) {
        List<Element> pairs = new ArrayList<>();
        map.members().forEach((name, value) -> {
            if (!value.isNull()) {
                pairs.add(Element.of(Map.of("name", map.replacedBy(name), "value", value)));
            }
        });
        return Element.of(pairs).at(map.place());
    }

    static Element json(Element text) {
        return text.replacedBy(JsonElements.parse(text.text()));
    }

    static Element location(Element name) {
        return name.replacedBy(name.text().replace(" ", "").toLowerCase(Locale.ROOT));
    }

    static Element firstPort(Element range) {
        return port(range, "first");
    }

    static Element lastPort(Element range) {
        return port(range, "last");
    }

    private static Element port(Element range, String end) {
        Matcher ports = PORT_RANGE.matcher(range.text());
        if (!ports.matches()) {
            throw new InvalidValueException("expected a range such as 4000-4100, found " + range);
        }
        return range.replacedBy(Long.valueOf(ports.group(end)));
    }
}
