/** Azure Batch pools at API version 2024-07-01. */
module dev.armature.batch.v20240701 {
    requires transitive dev.armature.core;
    requires static org.immutables.value;
    requires static org.jspecify;
}
