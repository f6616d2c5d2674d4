package dev.armature.core.internal.rules;

import static java.util.Objects.requireNonNull;

import dev.armature.core.Model;
import dev.armature.core.OpenEnum;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.path.FieldPath;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One walk over a body for the rules that every request shares. Nearly every value is plain text, a number or a known
 * name, of which those rules have nothing to say, so only the rest get a {@link View}.
 */
final class BodyScan {
    // A character takes at most six bytes, when it is escaped. No key, number or name of ours takes more than the
    // other.
    private static final int BYTES_PER_CHARACTER = 6;
    private static final int BYTES_PER_VALUE = 200;

    private final Report report;
    private final List<View> unusual = new ArrayList<>();
    private long mostBytes;

    BodyScan(View root) {
        report = root.report();
        visit(root.path(), requireNonNull(root.value()));
    }

    /** In order: each block that has unknown properties, and each value that is not plain. */
    List<View> unusual() {
        return unusual;
    }

    /** The body's JSON is no longer than this. */
    long mostBytes() {
        return mostBytes;
    }

    private void visit(FieldPath path, Object value) {
        switch (path.type().kind()) {
            case MODEL -> model(path, (Model) value);
            case LIST -> {
                List<?> items = (List<?>) value;
                if (items.isEmpty()) {
                    unusual.add(new View(report, path, value));
                }
                for (int i = 0; i < items.size(); i++) {
                    if (!isPlain(items.get(i))) {
                        visit(path.item(i), items.get(i));
                    }
                }
            }
            case MAP ->
                ((Map<?, ?>) value).forEach((key, entry) -> {
                    count((String) key);
                    if (!isPlain(entry)) {
                        visit(path.key((String) key), entry);
                    }
                });
            default -> note(path, value, value);
        }
    }

    private void model(FieldPath path, Model model) {
        if (!model.additionalProperties().isEmpty()) {
            note(path, model, model.additionalProperties());
        }
        List<Property> fields = path.type().schema().properties();
        @Nullable Object[] values = path.type().schema().valuesOf(model);
        for (int i = 0; i < fields.size(); i++) {
            Object value = values[i];
            if (value != null && !isPlain(value)) {
                visit(path.field(fields.get(i)), value);
            }
        }
    }

    private void note(FieldPath path, Object value, Object written) {
        unusual.add(new View(report, path, value));
        count(JsonText.of(written));
    }

    /** It also counts the value's size. */
    private boolean isPlain(Object value) {
        mostBytes += BYTES_PER_VALUE;
        if (value instanceof String text) {
            count(text);
            return !text.isEmpty() && !StandInRules.mayStandIn(text);
        }
        return value instanceof Integer
                || value instanceof Boolean
                || value instanceof Duration
                || (value instanceof OpenEnum name && name.isKnown());
    }

    private void count(String text) {
        mostBytes += (long) BYTES_PER_CHARACTER * text.length();
    }
}
