package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.ValueType.Kind;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads JSON that may be anything, or not JSON at all, as the body of an error may. */
public final class Trees {
    private Trees() {}

    /** The members of the object that the text starts with; none if it does not start with one. */
    public static Map<?, ?> objectOrEmpty(String text) {
        try (JsonParser parser = Tokens.parser(text)) {
            return parser.nextToken() != null && FreeForm.read(parser) instanceof Map<?, ?> object ? object : Map.of();
        } catch (IOException | Refusal notJson) {
            return Map.of();
        }
    }

    /** The member under a key in any letter case, if this is an object. */
    public static @Nullable Object member(@Nullable Object object, String key) {
        if (object instanceof Map<?, ?> members) {
            for (Map.Entry<?, ?> member : members.entrySet()) {
                if (key.equalsIgnoreCase((String) member.getKey())) {
                    return member.getValue();
                }
            }
        }
        return null;
    }

    /** A plain value as a field of this type holds it, with {@code {}} for an unknown secret. Null if it says nothing. */
    public static @Nullable Object fieldValue(@Nullable Object plain, ValueType type) {
        // Most values need no reading, and a parser for each would slow the check of a large file.
        if (plain == null || type.javaType() == plain.getClass()) {
            return plain;
        } else if (type.kind() == Kind.INTEGER && plain instanceof Long whole && whole == whole.intValue()) {
            return whole.intValue();
        }
        return Documents.value(new Source(JsonText.of(plain), ModelReader.NO_LINES), type);
    }

    /** A plain value, read as a field of this type would be. */
    public static <T> Optional<T> as(@Nullable Object plain, Class<T> type) {
        return Optional.ofNullable(plain)
                .map(value -> type.cast(Documents.value(Source.of(JsonText.of(value)), ValueType.of(type))));
    }
}
