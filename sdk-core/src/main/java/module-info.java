/** Base classes, JSON, requests and the types that all ARM services share. */
module dev.armature.core {
    requires com.fasterxml.jackson.core;
    requires static com.fasterxml.jackson.annotation;
    requires static com.fasterxml.jackson.databind;
    requires static org.immutables.value;
    requires static org.jspecify;
    requires static tools.jackson.databind;

    exports dev.armature.core;
    exports dev.armature.core.common;
    exports dev.armature.core.internal;
    exports dev.armature.core.internal.databind to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    exports dev.armature.core.internal.http;
    exports dev.armature.core.internal.json;
    exports dev.armature.core.internal.marks;
    exports dev.armature.core.internal.partial;
    exports dev.armature.core.internal.path;
    exports dev.armature.core.internal.planning;
    exports dev.armature.core.internal.rules;

    uses dev.armature.core.internal.rules.RuleSet;
}
