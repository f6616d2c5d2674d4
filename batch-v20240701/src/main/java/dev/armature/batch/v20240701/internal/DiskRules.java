package dev.armature.batch.v20240701.internal;

import static dev.armature.batch.v20240701.internal.Fields.is;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.batch.v20240701.enums.CachingType;
import dev.armature.batch.v20240701.enums.DiskEncryptionTarget;
import dev.armature.batch.v20240701.enums.SecurityTypes;
import dev.armature.batch.v20240701.inputs.DataDiskArgs;
import dev.armature.batch.v20240701.inputs.ImageReferenceArgs;
import dev.armature.batch.v20240701.inputs.ManagedDiskArgs;
import dev.armature.batch.v20240701.inputs.OSDiskArgs;
import dev.armature.batch.v20240701.inputs.SecurityProfileArgs;
import dev.armature.batch.v20240701.inputs.UefiSettingsArgs;
import dev.armature.batch.v20240701.inputs.VMDiskSecurityProfileArgs;
import dev.armature.batch.v20240701.inputs.VirtualMachineConfigurationArgs;
import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import java.util.List;
import java.util.Optional;

/** Disks, their encryption, and the security type that they must agree with. */
final class DiskRules {
    private static final Rule LUN_RANGE = error("data-disk-lun-range");
    private static final Rule LUN_UNIQUE = error("data-disk-lun-unique");
    private static final Rule SIZE_POSITIVE = warning("disk-size-positive");
    private static final Rule EPHEMERAL_CACHING = warning("ephemeral-os-disk-caching");
    private static final Rule LINUX_TARGETS = error("disk-encryption-linux-targets");
    private static final Rule WINDOWS_TARGETS = error("disk-encryption-windows-targets");
    private static final Rule LINUX_GALLERY = warning("disk-encryption-linux-gallery");
    private static final Rule UEFI_NEEDS_TYPE =
            error("uefi-needs-security-type").notInPatches();
    private static final Rule CONFIDENTIAL_NEEDS_DISK =
            error("confidential-vm-needs-disk-security").notInPatches();
    private static final Rule DISK_NEEDS_CONFIDENTIAL =
            error("disk-security-needs-confidential-vm").notInPatches();

    private DiskRules() {}

    static void check(Site at, VirtualMachineConfigurationArgs vm, Os os) {
        dataDisks(at.field("dataDisks"), vm.dataDisks());
        if (vm.osDisk().isPresent()) {
            osDisk(at.field("osDisk"), vm.osDisk().get());
        }
        if (vm.diskEncryptionConfiguration().isPresent()) {
            encryption(
                    at.field("diskEncryptionConfiguration"),
                    vm.diskEncryptionConfiguration().get().targets(),
                    vm.imageReference(),
                    os);
        }
        if (vm.securityProfile().isPresent() || vm.osDisk().isPresent()) {
            security(at, vm);
        }
    }

    private static void dataDisks(Site at, List<DataDiskArgs> disks) {
        Distinct luns = new Distinct(LUN_UNIQUE);
        for (int i = 0; i < disks.size(); i++) {
            Site lun = at.item(i).field("lun");
            lun.within(LUN_RANGE, disks.get(i).lun(), 0, 63);
            luns.add(lun, disks.get(i).lun());
            at.item(i).field("diskSizeGB").atLeast(SIZE_POSITIVE, disks.get(i).diskSizeGB(), 1);
        }
    }

    private static void osDisk(Site at, OSDiskArgs disk) {
        at.field("diskSizeGB").atLeast(SIZE_POSITIVE, disk.diskSizeGB().orElse(1), 1);
        CachingType caching = disk.caching().orElse(CachingType.READ_ONLY);
        if (disk.ephemeralOSDiskSettings().isPresent() && !caching.equals(CachingType.READ_ONLY)) {
            at.field("caching")
                    .report(
                            EPHEMERAL_CACHING,
                            quote(caching.wireValue()) + " may be refused for an ephemeral disk. Use ReadOnly.");
        }
    }

    private static void encryption(Site at, List<DiskEncryptionTarget> targets, ImageReferenceArgs image, Os os) {
        if (targets.isEmpty()) {
            return;
        }
        boolean osDisk = targets.contains(DiskEncryptionTarget.OS_DISK);
        if (os == Os.WINDOWS && !(osDisk && targets.contains(DiskEncryptionTarget.TEMPORARY_DISK))) {
            at.field("targets")
                    .report(WINDOWS_TARGETS, "Windows encrypts both disks or neither. List OsDisk and TemporaryDisk.");
        }
        if (os == Os.LINUX && osDisk) {
            at.field("targets").report(LINUX_TARGETS, "Linux cannot encrypt OsDisk. List only TemporaryDisk.");
        }
        if (os == Os.LINUX && ImageRules.isFromGallery(image)) {
            at.report(
                    LINUX_GALLERY, "This is not supported on a Linux gallery image. Remove it, or use another image.");
        }
    }

    private static void security(Site at, VirtualMachineConfigurationArgs vm) {
        Optional<SecurityTypes> type = vm.securityProfile().flatMap(SecurityProfileArgs::securityType);
        UefiSettingsArgs uefi =
                vm.securityProfile().flatMap(SecurityProfileArgs::uefiSettings).orElse(null);
        if (type.isEmpty() && uefi != null && (is(uefi.secureBootEnabled(), true) || is(uefi.vTpmEnabled(), true))) {
            at.field("securityProfile.uefiSettings")
                    .report(UEFI_NEEDS_TYPE, "Secure boot and vTPM need a security type. Set securityType.");
        }
        boolean diskSecured = vm.osDisk()
                .flatMap(OSDiskArgs::managedDisk)
                .flatMap(ManagedDiskArgs::securityProfile)
                .flatMap(VMDiskSecurityProfileArgs::securityEncryptionType)
                .isPresent();
        Site encryption = at.field("osDisk.managedDisk.securityProfile.securityEncryptionType");
        if (!diskSecured && is(type, SecurityTypes.CONFIDENTIAL_VM)) {
            encryption.report(
                    CONFIDENTIAL_NEEDS_DISK, "A confidential VM needs this. Set it, for instance to VMGuestStateOnly.");
        }
        if (diskSecured && (type.isEmpty() || is(type, SecurityTypes.TRUSTED_LAUNCH))) {
            encryption.report(
                    DISK_NEEDS_CONFIDENTIAL,
                    "Only a confidential VM takes this. Remove it, or set securityType to confidentialVM.");
        }
    }
}
