package dev.armature.pulumi;

import com.pulumi.core.Output;
import dev.armature.core.Model;
import dev.armature.core.Secret;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An input that comes from an output, once that has settled. */
record Link(InputPath path, Settled output) {
    /** The output, made secret if it holds a {@link Secret} that no model's field would mark. */
    static Output<?> guarded(Output<?> output) {
        return output.apply(value -> hasLooseSecret(value) ? Output.ofSecret(value) : Output.ofNullable(value));
    }

    private static boolean hasLooseSecret(@Nullable Object value) {
        if (value instanceof Optional<?> optional) {
            return hasLooseSecret(optional.orElse(null));
        }
        Object members = value instanceof Map<?, ?> entries ? entries.values() : value;
        return members instanceof Collection<?> items
                ? items.stream().anyMatch(Link::hasLooseSecret)
                : value instanceof Secret;
    }

    /** The known value, as it would stand in a flat view. */
    @Nullable
    Object flatValue() {
        Object flat = flat(output.value());
        if (flat == null && path.isRequired()) {
            throw path.invalid("a value is required here, but the output is null");
        }
        return flat;
    }

    private @Nullable Object flat(@Nullable Object value) {
        if (value instanceof Optional<?> optional) {
            return flat(optional.orElse(null));
        } else if (value instanceof Model model) {
            return model.asMap();
        } else if (value instanceof Secret secret && !secret.isKnown()) {
            throw path.invalid("the secret is unknown, as the service never returns one");
        } else if (value instanceof Collection<?> items) {
            List<@Nullable Object> copy = new ArrayList<>();
            items.forEach(item -> copy.add(flat(item)));
            return copy;
        } else if (value instanceof Map<?, ?> entries) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
            entries.forEach((key, entry) -> copy.put(key, flat(entry)));
            return copy;
        }
        return value;
    }
}
