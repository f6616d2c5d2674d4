/** Rules, health and autoscale formulas of Azure Batch pools, at any API version. */
module dev.armature.batch.common {
    requires transitive dev.armature.core;
    requires static org.jspecify;

    exports dev.armature.batch.common;
    exports dev.armature.batch.common.internal.query;
    exports dev.armature.batch.common.internal.rollout;
    exports dev.armature.batch.common.internal.rules;

    provides dev.armature.core.internal.rules.RuleSet with
            dev.armature.batch.common.internal.rules.BatchRuleSet;
}
