/** Base classes, JSON, requests and the types that all ARM services share. */
module dev.armature.core {
    requires com.fasterxml.jackson.core;
    requires static org.immutables.value;
    requires static org.jspecify;

    exports dev.armature.core;
    exports dev.armature.core.common;
    exports dev.armature.core.internal;
    exports dev.armature.core.internal.http;
    exports dev.armature.core.internal.marks;
    exports dev.armature.core.internal.rules;
}
