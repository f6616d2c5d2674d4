package dev.armature.core.internal;

import dev.armature.core.Model;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ArgsMarks.ImpliedSecret;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells a value that is set from the service's ways to say nothing: {@code ""}, <code>{}</code> and a block of those. */
public final class StatedValues {
    private StatedValues() {}

    /** The value, or null if it says nothing. */
    public static @Nullable Object stated(@Nullable Object value) {
        return isBlank(value) ? null : value;
    }

    /** Whether the model has a field of this name, with a value that says something. */
    public static boolean isSet(@Nullable Model model, String name) {
        if (model == null) {
            return false;
        }
        Property field = Schema.of(model).find(name);
        return field != null && !isBlank(field.statedValueIn(model));
    }

    /** Whether the other fields of a block show that it was given this secret, which the service withholds. */
    public static boolean impliesSecret(Model block, Property secret) {
        ImpliedSecret mark = secret.mark(ImpliedSecret.class);
        return mark != null
                && Arrays.stream(mark.when()).allMatch(sibling -> isSet(block, sibling))
                && Arrays.stream(mark.unless()).noneMatch(sibling -> isSet(block, sibling));
    }

    private static boolean isBlank(@Nullable Object value) {
        if (value instanceof Model model) {
            return model.additionalProperties().isEmpty()
                    && Schema.of(model).properties().stream().allMatch(field -> isBlank(field.statedValueIn(model)));
        }
        if (value instanceof Map<?, ?> map) {
            return map.isEmpty();
        }
        return value == null || value.equals("") || value.equals(Secret.of(""));
    }
}
