/** Rules of fleets, and the progress of update runs, at any API version. */
module dev.armature.containerservice.common {
    requires transitive dev.armature.core;
    requires static org.jspecify;

    exports dev.armature.containerservice.common;
    exports dev.armature.containerservice.common.internal;
    exports dev.armature.containerservice.common.internal.progress;
    exports dev.armature.containerservice.common.internal.rules;

    provides dev.armature.core.internal.rules.RuleSet with
            dev.armature.containerservice.common.internal.rules.FleetRuleSet;
}
