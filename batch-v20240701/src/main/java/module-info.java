/** Azure Batch pools at API version 2024-07-01. */
@SuppressWarnings("module") // The name ends in digits because it ends in the API version.
module dev.armature.batch.v20240701 {
    requires transitive dev.armature.core;
    requires static org.immutables.value;
    requires static org.jspecify;

    exports dev.armature.batch.v20240701.enums;

    opens dev.armature.batch.v20240701.enums to
            dev.armature.core;
}
