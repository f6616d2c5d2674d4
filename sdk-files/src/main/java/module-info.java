/** Users' files to arguments, and arguments to templates or Java. */
module dev.armature.files {
    requires com.fasterxml.jackson.core;
    requires transitive dev.armature.batch.v20240701;
    requires transitive dev.armature.batch.v20250601;
    requires transitive dev.armature.containerservice.v20240202preview;
    requires transitive dev.armature.containerservice.v20260601;
    requires org.snakeyaml.engine;
    requires static org.jspecify;

    exports dev.armature.files;

    provides dev.armature.core.internal.rules.RuleSet with
            dev.armature.files.internal.FileRules;
}
