package dev.armature.core.internal.rules;

import static dev.armature.core.internal.Redaction.MASK;
import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;

import dev.armature.core.Model;
import dev.armature.core.Secret;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Redaction;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds text that only stands for a value: a mask from a log, or an expression from a template. */
final class StandInRules {
    private static final Rule MASKED = error("masked-value");
    private static final Rule EXPRESSION = error("template-expression");

    static final List<Rule> RULES = List.of(MASKED, EXPRESSION);

    // A call that starts with nothing, a string, a number or another call. Prose and a shell's [ test ] do not.
    private static final Pattern CALL =
            Pattern.compile("(?s)\\[\\s*([A-Za-z][\\w.]*\\()\\s*(?:[)'\\d-]|[\\w.]+\\().*]");

    private StandInRules() {}

    static boolean mayStandIn(String text) {
        return text.startsWith("[") || text.contains(MASK);
    }

    /** Checks one value, or a block's unknown properties. */
    static void check(View at) {
        if (at.value() instanceof Model) {
            at.unknown().entries().forEach(unknown -> check(unknown, unknown.value(), true));
        } else if (at.value() instanceof Secret secret) {
            check(at, secret.isKnown() ? secret.reveal() : null, true);
        } else if (!List.of().equals(at.value())) {
            Property field = at.path().property();
            check(at, at.value(), field != null && field.mark(Sensitive.class) != null);
        }
    }

    /** The path stops at free-form JSON, whose keys may be secret too. */
    private static void check(View at, @Nullable Object value, boolean hidden) {
        if (value instanceof Map<?, ?> members) {
            members.values().forEach(member -> check(at, member, hidden));
        } else if (value instanceof List<?> items) {
            items.forEach(item -> check(at, item, hidden));
        } else if (value instanceof String text && mayStandIn(text)) {
            Matcher call = CALL.matcher(text);
            if (call.matches()) {
                String shown = quote(hidden ? "[" + call.group(1) + "...)]" : text);
                String message = shown + " is a template expression that has not been evaluated. Give its value.";
                at.report().addAlone(EXPRESSION, at.path(), message);
            } else if ((hidden && text.equals(MASK))
                    || Redaction.credentialsIn(text).contains(MASK)) {
                String message = "This has the mask *** for its value, as logs do.";
                at.report().addAlone(MASKED, at.path(), message + " Give the real one.");
            }
        }
    }
}
