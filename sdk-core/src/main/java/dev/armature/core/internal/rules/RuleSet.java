package dev.armature.core.internal.rules;

import java.util.List;
import java.util.Optional;

/** The rules that one module declares. Each module that has any provides this as a service. */
public interface RuleSet {
    List<Rule> rules();

    /** The warning for a value that this module's table of ends of life has under the rule. */
    default Optional<String> endOfLife(Rule rule, String value) {
        return Optional.empty();
    }
}
