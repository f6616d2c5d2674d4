/** Rules of fleets, and the progress of update runs, at any API version. */
@SuppressWarnings("module") // Internal packages are exported to modules that are built after this one.
module dev.armature.containerservice.common {
    requires transitive dev.armature.core;
    requires static org.jspecify;

    exports dev.armature.containerservice.common;
    exports dev.armature.containerservice.common.internal to
            dev.armature.client,
            dev.armature.containerservice.v20240202preview,
            dev.armature.containerservice.v20260601;
    exports dev.armature.containerservice.common.internal.progress to
            dev.armature.containerservice.v20240202preview,
            dev.armature.containerservice.v20260601;
    exports dev.armature.containerservice.common.internal.rules to
            dev.armature.core,
            dev.armature.containerservice.v20240202preview,
            dev.armature.containerservice.v20260601;

    provides dev.armature.core.internal.rules.RuleSet with
            dev.armature.containerservice.common.internal.rules.FleetRuleSet;
}
