/** Base classes, JSON, requests and the types that all ARM services share. */
@SuppressWarnings("immutables:subtype")
module dev.armature.core {
    requires com.fasterxml.jackson.core;
    requires static org.immutables.value;
    requires static org.jspecify;

    exports dev.armature.core;
}
