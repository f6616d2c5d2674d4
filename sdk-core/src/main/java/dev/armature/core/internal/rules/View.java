package dev.armature.core.internal.rules;

import static dev.armature.core.internal.Wording.quote;

import dev.armature.core.Model;
import dev.armature.core.Secret;
import dev.armature.core.Validation;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Spelling;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.path.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over a model of any version, and the place where a rule reports. It follows the types past an absent value,
 * so a misspelt name always throws. Free-form JSON has whatever fields are asked of it.
 *
 * @param report the run of the rules that this is part of
 */
public record View(Report report, FieldPath path, @Nullable Object value) {
    /** A cursor for reading a model, outside any run of the rules. */
    public static View of(Model model) {
        return new Report(model, null, null, Validation.on()).root();
    }

    /** The field with this accessor name, or with this chain of them. */
    public View field(String name) {
        if (path.type().kind() == ValueType.Kind.MODEL) {
            Property field = path.type().schema().findExact(name);
            if (field != null) {
                return field(field);
            }
        }
        int dot = name.indexOf('.');
        if (dot >= 0) {
            return field(name.substring(0, dot)).field(name.substring(dot + 1));
        }
        if (path.type().kind() == ValueType.Kind.ANY) {
            return key(name);
        }
        throw new IllegalStateException(path.type().schema().name() + " has no " + name);
    }

    /** Each field of a model that has a value. */
    List<View> fields() {
        List<View> fields = new ArrayList<>();
        for (Property field : path.type().schema().properties()) {
            if (value instanceof Model model && field.valueIn(model) != null) {
                fields.add(field(field));
            }
        }
        return fields;
    }

    View field(Property field) {
        return new View(report, path.field(field), value instanceof Model model ? field.valueIn(model) : null);
    }

    /** A field that only some versions have. In the others it is absent, with all beneath it. */
    public View ifKnown(String name) {
        return knows(name) ? field(name) : new View(report, path.unknown().key(name), null);
    }

    public boolean knows(String name) {
        return path.type().kind() == ValueType.Kind.ANY || path.type().schema().findExact(name) != null;
    }

    /** The model's additional properties. */
    public View unknown() {
        return new View(report, path.unknown(), value instanceof Model model ? model.additionalProperties() : null);
    }

    /** The entry of a map or of a free-form object whose key is this but for case and underscores. */
    public View key(String name) {
        String wanted = Spelling.loose(name);
        for (View entry : entries()) {
            if (Spelling.loose(entry.path.name()).equals(wanted)) {
                return entry;
            }
        }
        return new View(report, path.key(name), null);
    }

    public List<View> entries() {
        if (!(value instanceof Map<?, ?> map) || map.isEmpty()) {
            return List.of();
        }
        List<View> entries = new ArrayList<>(map.size());
        map.forEach((key, entry) -> entries.add(new View(report, path.key((String) key), entry)));
        return entries;
    }

    public List<View> items() {
        if (!(value instanceof List<?> list) || list.isEmpty()) {
            return List.of();
        }
        List<View> items = new ArrayList<>(list.size());
        for (int i = 0; i < list.size(); i++) {
            items.add(new View(report, path.item(i), list.get(i)));
        }
        return items;
    }

    public boolean isPresent() {
        return value != null;
    }

    /** Present and not empty: the service takes {@code ""} as unset. A withheld secret counts. */
    public boolean isSet() {
        if (value instanceof String text) {
            return !text.isEmpty();
        }
        if (value instanceof Secret secret) {
            return !secret.isKnown() || !secret.reveal().isEmpty();
        }
        return value != null && !(value instanceof List<?> items && items.isEmpty());
    }

    /** Whether this is that text or that enum's value, in any letter case. */
    public boolean is(String text) {
        return text().equalsIgnoreCase(text);
    }

    public boolean isTrue() {
        return Boolean.TRUE.equals(value);
    }

    /** The text, or the wire's spelling of a single value; empty if it is absent. */
    public String text() {
        return value == null ? "" : value.toString();
    }

    /** The text's length in characters as people count them, which is never more than the service's count. */
    public long length() {
        return text().codePointCount(0, text().length());
    }

    public int numberOr(int absent) {
        return value instanceof Integer number ? number : absent;
    }

    public <T> Optional<T> as(Class<T> type) {
        return type.isInstance(value) ? Optional.of(type.cast(value)) : Optional.empty();
    }

    public void report(Rule rule, String message) {
        report.add(rule, path, message);
    }

    public void within(Rule rule, int least, int most) {
        if (value instanceof Integer number && (number < least || number > most)) {
            report(rule, number + " is out of range. Use " + least + " to " + most + ".");
        }
    }

    public void atLeast(Rule rule, int least) {
        if (numberOr(least) < least) {
            report(rule, value + " is too low. Use " + least + " or more.");
        }
    }

    public void atMost(Rule rule, long count, int most, String things) {
        if (count > most) {
            report(rule, "There are " + count + " " + things + ". Use at most " + most + ".");
        }
    }

    /** Reports a name that is missing or not in the format. */
    public void name(Rule rule, NameFormat format) {
        if (!format.pattern().matcher(text()).matches()) {
            String fault = isSet() ? quote(text()) + " is not a valid name." : "The name is missing.";
            report(rule, fault + " Use " + format.words() + ".");
        }
    }

    /** Reports an id that is not in the format, and tells whether it is. */
    public boolean id(Rule rule, IdFormat format) {
        boolean matches = format.matches(text());
        if (!matches) {
            report(rule, quote(text()) + " is not the id of " + format.what() + ". Use " + format.template() + ".");
        }
        return matches;
    }
}
