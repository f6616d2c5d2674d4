module consumer {
    requires dev.armature.batch.v20240701;
}
