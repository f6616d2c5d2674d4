package dev.armature.batch.common.internal.rules;

import dev.armature.batch.common.internal.formula.FormulaRule;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every rule of a pool and of its autoscale formula. */
public final class BatchRuleSet implements RuleSet {
    /** For the service loader. */
    public BatchRuleSet() {}

    @Override
    public Optional<String> endOfLife(Rule rule, String value) {
        return EndsOfLife.warning(rule, value);
    }

    @Override
    public List<Rule> rules() {
        return Stream.of(
                        AgentRules.RULES,
                        ContainerRules.RULES,
                        DiskRules.RULES,
                        ExtensionRules.RULES,
                        FormulaRules.RULES,
                        IdentityRules.RULES,
                        ImageRules.RULES,
                        KeyRules.RULES,
                        MountRules.RULES,
                        NatRules.RULES,
                        NetworkRules.RULES,
                        PackageRules.RULES,
                        PoolRules.RULES,
                        ResourceFileRules.RULES,
                        ScaleRules.RULES,
                        SecurityGroupRules.RULES,
                        SizeRules.RULES,
                        StartTaskRules.RULES,
                        UpgradeRules.RULES,
                        UserRules.RULES,
                        VersionRules.RULES,
                        Stream.of(FormulaRule.values()).map(FormulaRule::rule).toList())
                .flatMap(List::stream)
                .toList();
    }
}
