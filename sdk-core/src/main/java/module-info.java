/** Base classes, JSON, requests and the types that all ARM services share. */
@SuppressWarnings("module") // Internal packages are exported to modules that are built after this one.
module dev.armature.core {
    requires com.fasterxml.jackson.core;
    requires static com.fasterxml.jackson.annotation;
    requires static com.fasterxml.jackson.databind;
    requires static org.immutables.value;
    requires static org.jspecify;
    requires static tools.jackson.databind;

    exports dev.armature.core;
    exports dev.armature.core.common;
    exports dev.armature.core.internal to
            dev.armature.batch.common,
            dev.armature.batch.v20240701,
            dev.armature.batch.v20250601,
            dev.armature.client,
            dev.armature.containerservice.common,
            dev.armature.containerservice.v20240202preview,
            dev.armature.containerservice.v20260601,
            dev.armature.files;
    exports dev.armature.core.internal.databind to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    exports dev.armature.core.internal.http to
            dev.armature.batch.v20240701,
            dev.armature.batch.v20250601,
            dev.armature.client,
            dev.armature.containerservice.common,
            dev.armature.containerservice.v20240202preview,
            dev.armature.containerservice.v20260601,
            dev.armature.files;
    exports dev.armature.core.internal.json to
            dev.armature.batch.common,
            dev.armature.client,
            dev.armature.containerservice.common,
            dev.armature.files;
    exports dev.armature.core.internal.marks to
            dev.armature.batch.v20240701,
            dev.armature.batch.v20250601,
            dev.armature.client,
            dev.armature.containerservice.v20240202preview,
            dev.armature.containerservice.v20260601,
            dev.armature.files;
    exports dev.armature.core.internal.partial to
            dev.armature.files;
    exports dev.armature.core.internal.path to
            dev.armature.batch.common,
            dev.armature.client,
            dev.armature.containerservice.common,
            dev.armature.files;
    exports dev.armature.core.internal.planning to
            dev.armature.files,
            dev.armature.batch.common,
            dev.armature.client,
            dev.armature.containerservice.common;
    exports dev.armature.core.internal.rules to
            dev.armature.batch.common,
            dev.armature.batch.v20240701,
            dev.armature.batch.v20250601,
            dev.armature.client,
            dev.armature.containerservice.common,
            dev.armature.containerservice.v20240202preview,
            dev.armature.containerservice.v20260601,
            dev.armature.files;

    uses dev.armature.core.internal.rules.RuleSet;
}
