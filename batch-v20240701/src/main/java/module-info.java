/** Azure Batch pools at API version 2024-07-01. */
@SuppressWarnings("module") // The name ends in digits because it ends in the API version.
module dev.armature.batch.v20240701 {
    requires transitive dev.armature.batch.common;
    requires transitive dev.armature.core;
    requires static org.immutables.value;
    requires static org.jspecify;

    exports dev.armature.batch.v20240701;
    exports dev.armature.batch.v20240701.enums;
    exports dev.armature.batch.v20240701.inputs;
    exports dev.armature.batch.v20240701.outputs;

    opens dev.armature.batch.v20240701 to
            dev.armature.core;
    opens dev.armature.batch.v20240701.enums to
            dev.armature.core;
    opens dev.armature.batch.v20240701.inputs to
            dev.armature.core;
    opens dev.armature.batch.v20240701.outputs to
            dev.armature.core;
}
