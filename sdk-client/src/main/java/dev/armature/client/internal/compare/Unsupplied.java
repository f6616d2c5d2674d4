package dev.armature.client.internal.compare;

import dev.armature.core.Resource;
import dev.armature.core.ResourceArgs;
import dev.armature.core.internal.ValueType;
import dev.armature.core.internal.path.FieldPath;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands in the arguments for a secret that was not given, so that a plan can be made and can tell if it needs one. */
public final class Unsupplied {
    // No keyboard has this character, which is for private use.
    private static final String START = "\uE000unsupplied ";

    private Unsupplied() {}

    static <R extends Resource> ResourceArgs<R> at(FieldPath path, ResourceArgs<R> args) {
        String text = textFor(path.toString());
        return args.with(path.toString(), path.type().kind() == ValueType.Kind.OBJECT ? Map.of(text, "") : text);
    }

    private static String textFor(String path) {
        return START + path.hashCode() + ".";
    }

    /** Whether a text, or some free-form JSON, holds a stand-in. */
    static boolean isIn(@Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            return members.keySet().stream().anyMatch(Unsupplied::isIn)
                    || members.values().stream().anyMatch(Unsupplied::isIn);
        }
        if (value instanceof List<?> items) {
            return items.stream().anyMatch(Unsupplied::isIn);
        }
        return value instanceof String text && text.startsWith(START);
    }

    /** Whether a request's body holds the stand-in for this path. */
    public static boolean isSent(String path, String body) {
        return body.contains(textFor(path));
    }
}
