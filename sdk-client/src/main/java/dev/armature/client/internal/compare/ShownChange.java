package dev.armature.client.internal.compare;

import dev.armature.client.Change.Effect;
import dev.armature.core.JsonObject;
import dev.armature.core.Model;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A change with its values masked, but for the blocks among them, which are masked as they are printed.
 *
 * @param isRevealed whether only secrets are masked
 */
public record ShownChange(
        String path,
        String itemName,
        Optional<Object> before,
        Optional<Object> after,
        Effect effect,
        boolean isRevealed,
        boolean hasStatements) {
    /** The lines of a diff: one, or for a formula one for each statement. */
    public List<String> lines() {
        if (!hasStatements || before.isEmpty() || after.isEmpty()) {
            return List.of(toString());
        }
        List<String> lines = new ArrayList<>(List.of(sign() + path + ":" + remark()));
        LineDiff.between(before.get().toString(), after.get().toString()).forEach(line -> lines.add("    " + line));
        return lines.stream().map(Wording::printable).toList();
    }

    /** One line of a diff. */
    @Override
    public String toString() {
        // An item that comes or goes shows its name itself.
        String name = itemName.isEmpty() || path.endsWith("]") ? "" : " (" + itemName + ")";
        String values =
                Stream.concat(before.stream(), after.stream()).map(this::text).collect(Collectors.joining(" -> "));
        String line = sign() + path + name + ": " + values + remark();
        return isRevealed ? Wording.printable(line) : Wording.escaped(line);
    }

    private String sign() {
        if (before.isEmpty()) {
            return "+ ";
        }
        return after.isEmpty() ? "- " : "~ ";
    }

    private String remark() {
        return switch (effect) {
            case IN_PLACE -> "";
            case NEEDS_EMPTY_POOL -> "  [needs an empty pool]";
            case REPLACE -> "  [needs replacing]";
        };
    }

    private String text(Object value) {
        if (value instanceof Model || value instanceof JsonObject) {
            return JsonText.of(value, isRevealed ? JsonText.Option.ONLY_SECRETS_MASKED : JsonText.Option.REDACTED);
        }
        if (value instanceof List<?> items) {
            return items.stream().map(this::text).collect(Collectors.joining(", ", "[", "]"));
        }
        return value instanceof String text && !text.equals(Redaction.MASK) ? '"' + text + '"' : String.valueOf(value);
    }
}
