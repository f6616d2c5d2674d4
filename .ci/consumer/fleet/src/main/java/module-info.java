module consumer {
    requires dev.armature.containerservice.v20240202preview;
}
