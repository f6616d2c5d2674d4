/** Rules, health and autoscale formulas of Azure Batch pools, at any API version. */
@SuppressWarnings("module") // Internal packages are exported to modules that are built after this one.
module dev.armature.batch.common {
    requires transitive dev.armature.core;
    requires static org.jspecify;

    exports dev.armature.batch.common;
    exports dev.armature.batch.common.internal.query to
            dev.armature.batch.v20240701,
            dev.armature.batch.v20250601;
    exports dev.armature.batch.common.internal.rollout to
            dev.armature.batch.v20240701,
            dev.armature.batch.v20250601,
            dev.armature.client;
    exports dev.armature.batch.common.internal.rules to
            dev.armature.batch.v20240701,
            dev.armature.batch.v20250601;

    provides dev.armature.core.internal.rules.RuleSet with
            dev.armature.batch.common.internal.rules.BatchRuleSet;
}
