package dev.armature.files.internal.tree;

import dev.armature.core.JsonReadException;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.ValueType.Kind;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.json.Trees;
import dev.armature.files.DefinitionException;
import dev.armature.files.FileLine;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value, or an {@link Unresolved} one, with where it was written and whether it is secure. All that lies in a
 * secure element is secure. Elements are equal when their values are.
 */
public final class Element {
    /** In characters. ARM takes 4 MB. */
    public static final int LARGEST = 16 << 20;

    /** What still fits, with its arguments, in a heap of 256 MB. */
    public static final int MOST_VALUES = 400_000;

    public static final int DEEPEST = 200;

    public static final Element NULL = of(null);
    public static final Element EMPTY = of(Map.of());

    private final @Nullable Object value;
    private final Traits traits;
    private final @Nullable FileLine place;
    private final boolean secure;

    /** How a number or a boolean was typed, for a field that wants text. */
    private final @Nullable String spelling;

    /** Of an unresolved object or array, the members or items that are known all the same. */
    private final @Nullable Element knownPart;

    private @Nullable Map<String, String> keysByLowerCase;

    private Element(
            @Nullable Object value,
            Traits traits,
            @Nullable FileLine place,
            boolean secure,
            @Nullable String spelling,
            @Nullable Element knownPart) {
        this.value = value;
        this.traits = traits;
        this.place = place;
        this.secure = secure;
        this.spelling = spelling;
        this.knownPart = knownPart;
    }

    /** The element for a scalar, an {@link Unresolved}, or a list or a map of elements. */
    public static Element of(@Nullable Object value) {
        Object held = value instanceof Integer whole ? (Object) whole.longValue() : value;
        return value instanceof Element element ? element : new Element(held, Traits.of(held), null, false, null, null);
    }

    /** A number or a boolean, with the text that it was typed as. */
    static Element spelt(Object value, String spelling) {
        return new Element(value, Traits.of(spelling), null, false, spelling, null);
    }

    /** A value that is unresolved as a whole, since it may have more than these members or items. */
    public static Element partlyKnown(Object knownPart, String reason) {
        Element whole = Unresolved.because(reason);
        return new Element(whole.value, whole.traits, null, false, null, of(knownPart));
    }

    public static void requireFewEnough(long values) {
        if (values > MOST_VALUES) {
            throw new InvalidValueException("there are more values than the limit of 400,000");
        }
    }

    public static void requireFits(long size, int depth) {
        if (size > LARGEST) {
            throw new InvalidValueException("a value is larger than the limit of 16 MB");
        }
        if (depth > DEEPEST) {
            throw new InvalidValueException("the nesting is deeper than the limit of 200 levels");
        }
    }

    /** The same at another place. Null keeps its own. */
    public Element at(@Nullable FileLine other) {
        return other == null ? this : new Element(value, traits, other, secure, spelling, knownPart);
    }

    /** The same, as the value of a key that already had another. */
    Element ofRepeatedKey(FileLine line) {
        return new Element(value, traits.withRepeatedKey(line), place, secure, spelling, knownPart);
    }

    public void refuseRepeatedKeys() {
        FileLine line = traits.repeatedKey();
        if (line != null) {
            throw new DefinitionException(line, JsonElements.REPEATED_KEY);
        }
    }

    /** See {@link #partlyKnown}; a null element for any other. */
    public Element knownPart() {
        return knownPart == null ? NULL : knownPart.securedIf(secure);
    }

    /** For a value that depends on this unresolved one, and so has none of its known part. */
    public Element withoutKnownPart() {
        return new Element(value, traits, place, secure, spelling, null);
    }

    public Element securedIf(boolean condition) {
        return condition && !secure ? new Element(value, traits, place, true, spelling, knownPart) : this;
    }

    /** Another value, with this one's place, and secure if this one is. */
    public Element replacedBy(@Nullable Object other) {
        return of(other).at(place).securedIf(secure);
    }

    public @Nullable Object value() {
        return value;
    }

    public @Nullable FileLine place() {
        return place;
    }

    Traits traits() {
        return traits;
    }

    public long size() {
        return traits.size();
    }

    /** How many elements it is made of, itself included. */
    public long values() {
        return traits.values();
    }

    public boolean isSecure() {
        return secure;
    }

    public boolean holdsSecure() {
        return secure || traits.holdsSecure();
    }

    /** False if no expression and no loop can be in it, as in most of a template. */
    public boolean mayHoldSyntax() {
        return traits.mayHoldSyntax();
    }

    public boolean isKnown() {
        return !(value instanceof Unresolved);
    }

    /** Why this, or something in it, is not known. */
    public @Nullable Unresolved unresolvedPart() {
        return traits.unresolved();
    }

    public boolean isTrue() {
        return Boolean.TRUE.equals(value);
    }

    public boolean isNull() {
        return value == null;
    }

    public boolean isText() {
        return value instanceof String;
    }

    public boolean isList() {
        return value instanceof List;
    }

    public boolean isObject() {
        return value instanceof Map;
    }

    public String text() {
        return as(String.class, "a string");
    }

    /** The text of a scalar as it was typed; empty for anything else. */
    public String typed() {
        if (spelling != null) {
            return spelling;
        }
        return isList() || isObject() || !isKnown() ? "" : Objects.toString(value, "");
    }

    public long whole() {
        return as(Long.class, "a whole number");
    }

    public boolean flag() {
        return as(Boolean.class, "true or false");
    }

    @SuppressWarnings("unchecked") // Lists hold only elements.
    public List<Element> items() {
        List<Element> items = as(List.class, "an array");
        return secure ? items.stream().map(item -> item.securedIf(true)).toList() : items;
    }

    /** A copy, in order. */
    public Map<String, Element> members() {
        Map<String, Element> members = new LinkedHashMap<>();
        entries().forEach((key, member) -> members.put(key, member.securedIf(secure)));
        return members;
    }

    /** The member with this key in any letter case, if this is an object. */
    public @Nullable Element find(String key) {
        if (!isObject()) {
            return null;
        }
        Element member = entries().get(key);
        if (member == null) {
            Map<String, String> keys = keysByLowerCase;
            if (keys == null) {
                keys = new HashMap<>();
                for (String known : entries().keySet()) {
                    keys.put(known.toLowerCase(Locale.ROOT), known);
                }
                keysByLowerCase = keys;
            }
            String found = keys.get(key.toLowerCase(Locale.ROOT));
            member = found == null ? null : entries().get(found);
        }
        return member == null ? null : member.securedIf(secure);
    }

    /** As {@link #find}, with {@link #NULL} for none. All that is in an unresolved element is unresolved. */
    public Element get(String key) {
        return isKnown() ? Objects.requireNonNullElse(find(key), NULL) : this;
    }

    public boolean has(String key) {
        return find(key) != null;
    }

    /** This, or the other if this is null. */
    public Element or(Element other) {
        return isNull() ? other : this;
    }

    public Element requireObject() {
        entries();
        return this;
    }

    /** The value of a field of this scalar type, by the rules of the core's reader; null if it says nothing. */
    public @Nullable Object readAs(ValueType type) {
        boolean wantsText = type.kind() == Kind.TEXT || type.kind() == Kind.SECRET;
        try {
            return Trees.fieldValue(wantsText && spelling != null ? spelling : plain(), type);
        } catch (JsonReadException e) {
            throw new InvalidValueException(e.reason());
        }
    }

    /** What to throw for a fault in this element: at its place, or else for a caller to place. */
    public RuntimeException refusal(String reason) {
        return place == null ? new InvalidValueException(reason) : new DefinitionException(place, reason);
    }

    /** Does some work on this element, and gives its place to a fault that has none. */
    public void placeFaultsOf(Runnable work) {
        try {
            work.run();
        } catch (InvalidValueException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
    }

    /** Plain maps, lists and scalars, with null for what is unresolved. */
    public @Nullable Object plain() {
        if (isObject()) {
            return plainMembers();
        } else if (isList()) {
            return items().stream().map(Element::plain).toList();
        }
        return isKnown() ? value : null;
    }

    public Map<String, @Nullable Object> plainMembers() {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        entries().forEach((key, member) -> members.put(key, member.plain()));
        return members;
    }

    public String json() {
        Object plain = plain();
        return plain == null ? "null" : JsonText.of(plain);
    }

    /** A scalar, for a message. */
    @Override
    public String toString() {
        return secure ? Redaction.MASK : Wording.quote(typed());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Element that && Objects.equals(compared(), that.compared());
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(compared());
    }

    /** 1.5 is 1.50. */
    private @Nullable Object compared() {
        return value instanceof BigDecimal decimal ? (Object) decimal.doubleValue() : value;
    }

    @SuppressWarnings("unchecked") // Maps hold only elements.
    private Map<String, Element> entries() {
        return as(Map.class, "an object");
    }

    private <T> T as(Class<T> type, String expected) {
        if (!type.isInstance(value)) {
            throw new InvalidValueException("expected " + expected + ", found " + kindOfValue());
        }
        return type.cast(value);
    }

    private String kindOfValue() {
        if (isList()) {
            return "an array";
        } else if (isObject()) {
            return "an object";
        } else if (isText()) {
            return "a string";
        } else if (value instanceof Number) {
            return value instanceof Long ? "a number" : "a decimal number";
        }
        return isKnown() ? String.valueOf(value) : "an unresolved value";
    }
}
