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
import java.util.Collection;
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

    public static final int DEEPEST = 200;
    private static final int SIZE_OF_ONE = 4;

    public static final Element NULL = of(null);
    public static final Element EMPTY = of(Map.of());

    private final @Nullable Object value;
    private final Contents contents;
    private final @Nullable FileLine place;
    private final boolean secure;

    /** How a number or a boolean was typed, for a field that wants text. */
    private final @Nullable String spelling;

    private @Nullable Map<String, String> keysByLowerCase;

    /** What holds for an element and all in it. It is kept, since a small template can describe a huge value. */
    private record Contents(long size, int depth, @Nullable Unresolved unresolved, boolean secure, boolean syntax) {
        static Contents of(@Nullable Object value) {
            long size = SIZE_OF_ONE + (value instanceof String text ? text.length() : 0L);
            boolean syntax = value instanceof String text && text.indexOf('[') >= 0;
            Collection<?> parts = value instanceof List<?> items ? items : List.of();
            if (value instanceof Map<?, ?> members) {
                parts = members.values();
                for (Object key : members.keySet()) {
                    size += key.toString().length();
                    syntax |= key.toString().indexOf('[') >= 0 || key.toString().equalsIgnoreCase("copy");
                }
            }
            int depth = 0;
            Unresolved unresolved = value instanceof Unresolved own ? own : null;
            boolean secure = false;
            for (Object part : parts) {
                Contents inner = ((Element) part).contents;
                size += inner.size;
                syntax |= inner.syntax;
                depth = Math.max(depth, inner.depth + 1);
                unresolved =
                        unresolved == null || (inner.unresolved != null && unresolved.cause() != Unresolved.Cause.OTHER)
                                ? inner.unresolved
                                : unresolved;
                secure |= ((Element) part).holdsSecure();
            }
            requireFits(size, depth);
            return new Contents(size, depth, unresolved, secure, syntax);
        }
    }

    private Element(
            @Nullable Object value,
            Contents contents,
            @Nullable FileLine place,
            boolean secure,
            @Nullable String spelling) {
        this.value = value;
        this.contents = contents;
        this.place = place;
        this.secure = secure;
        this.spelling = spelling;
    }

    /** The element for a scalar, an {@link Unresolved}, or a list or a map of elements. */
    public static Element of(@Nullable Object value) {
        Object held = value instanceof Integer whole ? (Object) whole.longValue() : value;
        return value instanceof Element element ? element : new Element(held, Contents.of(held), null, false, null);
    }

    static Element spelt(Object value, String spelling) {
        return new Element(value, Contents.of(spelling), null, false, spelling);
    }

    public static void requireFits(long size, int depth) {
        if (size > LARGEST) {
            throw new InvalidValueException("a value is larger than the limit of 16 MB");
        }
        if (depth > DEEPEST) {
            throw new InvalidValueException("the nesting is deeper than the limit of 200 levels");
        }
    }

    public Element at(@Nullable FileLine other) {
        return other == null ? this : new Element(value, contents, other, secure, spelling);
    }

    public Element securedIf(boolean condition) {
        return condition && !secure ? new Element(value, contents, place, true, spelling) : this;
    }

    /** Another value in this one's stead. */
    public Element replacedBy(@Nullable Object other) {
        return of(other).at(place).securedIf(secure);
    }

    public @Nullable Object value() {
        return value;
    }

    public @Nullable FileLine place() {
        return place;
    }

    public long size() {
        return contents.size;
    }

    public boolean isSecure() {
        return secure;
    }

    public boolean holdsSecure() {
        return secure || contents.secure;
    }

    /** False if no expression and no loop can be in it, as in most of a template. */
    public boolean mayHoldSyntax() {
        return contents.syntax;
    }

    public boolean isKnown() {
        return !(value instanceof Unresolved);
    }

    /** Why this, or something in it, is not known. */
    public @Nullable Unresolved firstUnresolved() {
        return contents.unresolved;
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
        return spelling != null ? spelling : isList() || isObject() || !isKnown() ? "" : Objects.toString(value, "");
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
        return other instanceof Element that && Objects.equals(value, that.value);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(value);
    }

    @SuppressWarnings("unchecked") // Maps hold only elements.
    private Map<String, Element> entries() {
        return as(Map.class, "an object");
    }

    private <T> T as(Class<T> type, String expected) {
        if (!type.isInstance(value)) {
            String scalar = isText() ? "a string" : value instanceof Number ? "a number" : String.valueOf(value);
            String found =
                    isList() ? "an array" : isObject() ? "an object" : isKnown() ? scalar : "an unresolved value";
            throw new InvalidValueException("expected " + expected + ", found " + found);
        }
        return type.cast(value);
    }
}
