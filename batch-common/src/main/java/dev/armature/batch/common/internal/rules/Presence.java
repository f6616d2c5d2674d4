package dev.armature.batch.common.internal.rules;

import dev.armature.core.internal.rules.ModelRules;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Checks that what must be set is. */
final class Presence {
    private Presence() {}

    /** Reports a block in which not just one of these fields is set. A patch may set none. */
    static void exactlyOne(View block, Rule rule, String... fields) {
        exactlyOne(block, rule, List.of(fields), name -> block.field(name).isSet());
    }

    static void exactlyOne(View block, Rule rule, List<String> choices, Predicate<String> isChosen) {
        List<String> chosen = new ArrayList<>(choices);
        chosen.removeIf(isChosen.negate());
        if (chosen.size() > 1) {
            String all = chosen.size() + ": " + String.join(", ", chosen);
            block.report(rule, "Only one may be set, but there are " + all + ". Keep one.");
        } else if (chosen.isEmpty() && block.isPresent() && !block.report().isPatch()) {
            block.report(rule, "Nothing is chosen. Set one of " + String.join(", ", choices) + ".");
        }
    }

    /** Reports a required text that is empty. */
    static void notEmpty(View text) {
        if ("".equals(text.value())) {
            text.report(ModelRules.REQUIRED_PROPERTY, "This is required, but it is empty. Give it a value.");
        }
    }
}
