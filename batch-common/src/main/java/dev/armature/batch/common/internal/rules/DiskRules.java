package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.Distinct;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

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
    private static final Rule DISK_NEEDS_CONFIDENTIAL = error("disk-security-needs-confidential-vm")
            .notInPatches()
            .alsoReading(PoolRules.MACHINE + ".securityProfile");

    static final List<Rule> RULES = List.of(
            LUN_RANGE,
            LUN_UNIQUE,
            SIZE_POSITIVE,
            EPHEMERAL_CACHING,
            LINUX_TARGETS,
            WINDOWS_TARGETS,
            LINUX_GALLERY,
            UEFI_NEEDS_TYPE,
            CONFIDENTIAL_NEEDS_DISK,
            DISK_NEEDS_CONFIDENTIAL);

    private DiskRules() {}

    static void check(View vm) {
        dataDisks(vm);
        osDisk(vm.field("osDisk"));
        encryption(vm);
        security(vm);
    }

    private static void dataDisks(View vm) {
        Distinct luns = new Distinct(LUN_UNIQUE);
        for (View disk : vm.field("dataDisks").items()) {
            disk.field("lun").within(LUN_RANGE, 0, 63);
            luns.add(disk.field("lun"));
            disk.field("diskSizeGB").atLeast(SIZE_POSITIVE, 1);
        }
    }

    private static void osDisk(View disk) {
        disk.field("diskSizeGB").atLeast(SIZE_POSITIVE, 1);
        View caching = disk.field("caching");
        if (disk.field("ephemeralOSDiskSettings").isPresent() && caching.isPresent() && !caching.is("ReadOnly")) {
            caching.report(
                    EPHEMERAL_CACHING, quote(caching.text()) + " may be refused for an ephemeral disk. Use ReadOnly.");
        }
    }

    private static void encryption(View vm) {
        View encryption = vm.field("diskEncryptionConfiguration");
        View targets = encryption.field("targets");
        if (!targets.isSet() || KeyRules.hasCustomerKey(encryption)) {
            return;
        }
        Os os = Os.of(vm);
        boolean osDisk = targets.items().stream().anyMatch(target -> target.is("OsDisk"));
        boolean temporaryDisk = targets.items().stream().anyMatch(target -> target.is("TemporaryDisk"));
        if (os == Os.WINDOWS && !(osDisk && temporaryDisk)) {
            targets.report(WINDOWS_TARGETS, "Windows encrypts both disks or neither. List OsDisk and TemporaryDisk.");
        }
        if (os == Os.LINUX && osDisk) {
            targets.report(LINUX_TARGETS, "Linux cannot encrypt OsDisk. List only TemporaryDisk.");
        }
        if (os == Os.LINUX && ImageRules.isFromGallery(vm)) {
            encryption.report(
                    LINUX_GALLERY, "This is not supported on a Linux gallery image. Remove it, or use another image.");
        }
    }

    private static void security(View vm) {
        View type = vm.field("securityProfile.securityType");
        View uefi = vm.field("securityProfile.uefiSettings");
        if (!type.isPresent()
                && (uefi.field("secureBootEnabled").isTrue()
                        || uefi.field("vTpmEnabled").isTrue())) {
            uefi.report(UEFI_NEEDS_TYPE, "Secure boot and vTPM need a security type. Set securityType.");
        }
        View encryption = vm.field("osDisk.managedDisk.securityProfile.securityEncryptionType");
        if (!encryption.isPresent() && type.is("confidentialVM")) {
            encryption.report(
                    CONFIDENTIAL_NEEDS_DISK, "A confidential VM needs this. Set it, for instance to VMGuestStateOnly.");
        }
        if (encryption.isPresent() && (!type.isPresent() || type.is("trustedLaunch"))) {
            encryption.report(
                    DISK_NEEDS_CONFIDENTIAL,
                    "Only a confidential VM takes this. Remove it, or set securityType to confidentialVM.");
        }
    }
}
