package dev.armature.core.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** The rules of the core and of every {@link RuleSet} that is present, since one {@code Validation} may serve them all. */
public final class KnownRules {
    private static final Rule UNKNOWN_ID = warning("skipped-rule-unknown");

    private static final List<RuleSet> MODULES =
            ServiceLoader.load(RuleSet.class, RuleSet.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
    private static final Map<String, Rule> BY_ID = load();

    private KnownRules() {}

    public static Optional<Rule> find(String id) {
        return Optional.ofNullable(BY_ID.get(id));
    }

    /** What any module has to say of this value's end of life. */
    public static Optional<String> endOfLife(Rule rule, String value) {
        return MODULES.stream()
                .flatMap(module -> module.endOfLife(rule, value).stream())
                .findFirst();
    }

    /** Warns if an id that is to be skipped is that of no rule. */
    public static void checkSkipped(View root, String id) {
        if (!BY_ID.containsKey(id)) {
            String message = quote(id) + " is the id of no rule, so skipping it does nothing. "
                    + Suggestions.advice(id, BY_ID.keySet(), "");
            root.report(UNKNOWN_ID, message.stripTrailing());
        }
    }

    private static Map<String, Rule> load() {
        List<Rule> rules = new ArrayList<>(List.of(UNKNOWN_ID));
        rules.addAll(ArmRules.RULES);
        rules.addAll(ModelRules.RULES);
        rules.addAll(StandInRules.RULES);
        for (RuleSet module : MODULES) {
            rules.addAll(module.rules());
        }

        Map<String, Rule> byId = new TreeMap<>();
        rules.forEach(rule -> byId.put(rule.id(), rule));
        return byId;
    }
}
