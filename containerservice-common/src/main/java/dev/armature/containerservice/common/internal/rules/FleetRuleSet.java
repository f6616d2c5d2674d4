package dev.armature.containerservice.common.internal.rules;

import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.RuleSet;
import java.util.List;
import java.util.stream.Stream;

/** Every rule of a fleet and of the resources in it. */
public final class FleetRuleSet implements RuleSet {
    /** For the service loader. */
    public FleetRuleSet() {}

    @Override
    public List<Rule> rules() {
        return Stream.of(
                        FleetRules.RULES,
                        FleetWideRules.RULES,
                        MemberRules.RULES,
                        ProfileRules.RULES,
                        RunRules.RULES,
                        StrategyRules.RULES)
                .flatMap(List::stream)
                .toList();
    }
}
