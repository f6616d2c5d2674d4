package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.ResourceId;
import dev.armature.core.internal.rules.ArmRules;
import dev.armature.core.internal.rules.NameFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

/** The way in to the rules of a pool, and those of its names, size and labels. */
public final class PoolRules {
    private static final Rule POOL_NAME = error("pool-name-format").always();
    private static final Rule ACCOUNT_NAME = error("account-name-format").always();
    private static final Rule VM_REQUIRED = error("vm-configuration-required").notInPatches();
    private static final Rule CLOUD_SERVICE = error("cloud-service-configuration-removed");
    private static final Rule DISPLAY_NAME = error("display-name-length");
    private static final Rule METADATA_NAME = warning("metadata-name-not-empty");
    private static final Rule TAG_LIMITS = warning("tag-limits");

    static final List<Rule> RULES =
            List.of(POOL_NAME, ACCOUNT_NAME, VM_REQUIRED, CLOUD_SERVICE, DISPLAY_NAME, METADATA_NAME, TAG_LIMITS);

    static final String MACHINE = "deploymentConfiguration.virtualMachineConfiguration";

    private static final NameFormat POOL = NameFormat.of("[\\w-]{1,64}", "1 to 64 letters, digits or '-' '_'");
    private static final NameFormat ACCOUNT = NameFormat.of("\\p{Alnum}{3,24}", "3 to 24 letters or digits");

    private PoolRules() {}

    public static void pool(View pool) {
        pool.field("accountName").name(ACCOUNT_NAME, ACCOUNT);
        pool.field("poolName").name(POOL_NAME, POOL);
        body(pool);
        PackageRules.sameAccount(
                pool,
                pool.field("resourceGroupName").text(),
                pool.field("accountName").text());
    }

    public static void patch(View patch) {
        body(patch);
        patch.report()
                .scope()
                .flatMap(ResourceId::parent)
                .ifPresent(account -> PackageRules.sameAccount(
                        patch, account.resourceGroupName().orElse(""), account.name()));
    }

    /** The virtual machine configuration of the pool which this place is in. */
    static View machine(View anywhere) {
        return anywhere.report().root().field(MACHINE);
    }

    static boolean hasInterNodeCommunication(View anywhere) {
        return anywhere.report().root().field("interNodeCommunication").is("Enabled");
    }

    private static void body(View pool) {
        IdentityRules identities = new IdentityRules(pool.field("identity"));
        VersionRules.check(pool);
        SizeRules.check(pool);
        deployment(pool, identities);
        ScaleRules.check(pool.field("scaleSettings"));
        UpgradeRules.check(pool.field("upgradePolicy"));
        NetworkRules.check(pool);
        StartTaskRules.check(pool.field("startTask"), identities);
        UserRules.check(pool.field("userAccounts"));
        MountRules.check(pool.field("mountConfiguration"), identities);
        PackageRules.check(pool);
        identities.check();
        labels(pool);
    }

    private static void deployment(View pool, IdentityRules identities) {
        View cloudService = pool.field("deploymentConfiguration").unknown().key("cloudServiceConfiguration");
        if (cloudService.isPresent()) {
            cloudService.report(CLOUD_SERVICE, "Cloud Services pools are retired. Use virtualMachineConfiguration.");
        }
        View vm = machine(pool);
        if (!vm.isPresent()) {
            vm.report(VM_REQUIRED, "The pool has no image. Set an image and its node agent.");
            return;
        }
        ImageRules.check(vm);
        DiskRules.check(vm);
        KeyRules.check(vm, identities);
        ExtensionRules.check(vm.field("extensions").items());
        for (View registry :
                vm.field("containerConfiguration.containerRegistries").items()) {
            ContainerRules.registry(registry, identities);
        }
    }

    private static void labels(View pool) {
        View displayName = pool.field("displayName");
        displayName.atMost(DISPLAY_NAME, displayName.length(), 1024, "characters");
        for (View item : pool.field("metadata").items()) {
            if (!item.field("name").isSet()) {
                item.field("name").report(METADATA_NAME, "The name is empty. Give it one.");
            }
        }
        ArmRules.tags(TAG_LIMITS, pool.field("tags"));
        ArmRules.tags(TAG_LIMITS, pool.ifKnown("resourceTags"));
    }
}
