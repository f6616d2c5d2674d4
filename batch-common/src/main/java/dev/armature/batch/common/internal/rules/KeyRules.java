package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Report;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A customer's own keys, and the profiles of the proxy agent. */
final class KeyRules {
    private static final Rule NEEDS_OS_DISK =
            error("customer-key-needs-os-disk").notInPatches();
    private static final Rule NEEDS_IDENTITY =
            error("customer-key-needs-identity").notInPatches();
    private static final Rule URL_FORMAT = warning("customer-key-url-format");
    private static final Rule SET_ID = error("disk-encryption-set-id-format");
    private static final Rule PROFILE_ID = warning("access-control-profile-id-format");

    static final List<Rule> RULES = List.of(NEEDS_OS_DISK, NEEDS_IDENTITY, URL_FORMAT, SET_ID, PROFILE_ID);

    private static final Pattern VERSIONED_KEY = Pattern.compile("(?i)https://[^/]+/keys/[^/]+/[^/]+/?");
    private static final IdFormat SET =
            IdFormat.of("a disk encryption set", "Microsoft.Compute/diskEncryptionSets/{name}");
    private static final IdFormat PROFILE = IdFormat.of(
            "an access control profile's version",
            "Microsoft.Compute/galleries/{gallery}/inVMAccessControlProfiles/{name}/versions/{version}");

    private KeyRules() {}

    static void check(View vm, IdentityRules identities) {
        customerKey(vm.field("diskEncryptionConfiguration"), identities);
        List<View> disks = new ArrayList<>(List.of(vm.field("osDisk.managedDisk")));
        vm.field("dataDisks").items().forEach(disk -> disks.add(disk.ifKnown("managedDisk")));
        for (View disk : disks) {
            id(disk.ifKnown("diskEncryptionSet").field("id"), SET_ID, SET);
            id(disk.field("securityProfile").ifKnown("diskEncryptionSet").field("id"), SET_ID, SET);
        }
        View agent = vm.field("securityProfile").ifKnown("proxyAgentSettings");
        id(agent.field("imds.inVMAccessControlProfileReferenceId"), PROFILE_ID, PROFILE);
        id(agent.field("wireServer.inVMAccessControlProfileReferenceId"), PROFILE_ID, PROFILE);
    }

    /** An older class holds the key as an unknown property, and its request may yet be given a version that has one. */
    static boolean hasCustomerKey(View encryption) {
        Report report = encryption.report();
        boolean versionHasKeys = report.apiVersion()
                .map(version -> version.compareTo(VersionRules.CHANGED_IN) >= 0)
                .orElse(report.scope().isPresent());
        return encryption.ifKnown("customerManagedKey").isPresent()
                || (versionHasKeys
                        && encryption.unknown().key("customerManagedKey").isPresent());
    }

    private static void customerKey(View encryption, IdentityRules identities) {
        View key = encryption.ifKnown("customerManagedKey");
        if (!key.isPresent()) {
            return;
        }
        View targets = encryption.field("targets");
        if (targets.items().stream().noneMatch(target -> target.is("OsDisk"))) {
            targets.report(NEEDS_OS_DISK, "A customer's key encrypts the OS disk. List OsDisk.");
        }
        if (!key.report().root().field("identity.userAssignedIdentities").isSet()) {
            key.report(NEEDS_IDENTITY, "The pool has no identity with which to read the key. Give it one.");
        } else {
            identities.checkReferenceIn(key);
        }
        View url = key.field("keyUrl");
        if (url.isSet() && !VERSIONED_KEY.matcher(url.text()).matches()) {
            url.report(
                    URL_FORMAT, quote(url.text()) + " may be refused. Use https://{vault host}/keys/{name}/{version}.");
        }
    }

    private static void id(View id, Rule rule, IdFormat format) {
        if (id.isPresent()) {
            id.id(rule, format);
        }
    }
}
