module consumer {
    requires dev.armature.batch.v20240701;
    requires dev.armature.client;
    requires dev.armature.fixtures;
}
