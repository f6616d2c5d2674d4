package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.batch.v20240701.PoolArgs;
import dev.armature.batch.v20240701.PoolPatchArgs;
import dev.armature.batch.v20240701.inputs.VirtualMachineConfigurationArgs;
import dev.armature.core.JsonObject;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Spelling;
import dev.armature.core.internal.rules.ArmRules;
import dev.armature.core.internal.rules.NameFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import dev.armature.core.internal.rules.Text;

/** The way in to the rules of a pool, and those of its names, size and labels. */
public final class PoolRules {
    private static final Rule POOL_NAME = error("pool-name-format").always();
    private static final Rule ACCOUNT_NAME = error("account-name-format").always();
    private static final Rule VM_REQUIRED = error("vm-configuration-required").notInPatches();
    private static final Rule CLOUD_SERVICE = error("cloud-service-configuration-removed");
    private static final Rule DISPLAY_NAME = error("display-name-length");
    private static final Rule METADATA_NAME = warning("metadata-name-not-empty");
    private static final Rule TAG_LIMITS = warning("tag-limits");

    private static final NameFormat POOL = NameFormat.of(1, 64, "-_");
    private static final NameFormat ACCOUNT = NameFormat.of(3, 24, "");

    private PoolRules() {}

    public static void check(Site at, PoolArgs args) {
        at.field("accountName").name(ACCOUNT_NAME, args.accountName(), ACCOUNT);
        at.field("poolName").name(POOL_NAME, args.poolName().orElse(""), POOL);
        PoolBody pool = PoolBody.of(args);
        body(at, pool);
        PackageRules.sameAccount(at, pool, args.resourceGroupName(), args.accountName());
    }

    public static void check(Site at, PoolPatchArgs patch) {
        PoolBody pool = PoolBody.of(patch);
        body(at, pool);
        at.target()
                .flatMap(ResourceId::parent)
                .ifPresent(account -> PackageRules.sameAccount(
                        at, pool, account.resourceGroupName().orElse(""), account.name()));
    }

    private static void body(Site at, PoolBody pool) {
        SizeRules.check(at, pool);
        deployment(at, pool);
        ScaleRules.check(at, pool);
        UpgradeRules.check(at, pool);
        NetworkRules.check(at, pool);
        StartTaskRules.check(at, pool);
        UserRules.check(at.field("userAccounts"), pool);
        MountRules.check(at.field("mountConfiguration"), pool);
        PackageRules.check(at, pool);
        IdentityRules.check(at.field("identity"), pool);
        labels(at, pool);
    }

    private static void deployment(Site at, PoolBody pool) {
        if (pool.deployment() != null) {
            JsonObject unknown = pool.deployment().additionalProperties();
            for (String name : unknown.keySet()) {
                if (unknown.get(name) != null && Spelling.loose(name).equals("cloudserviceconfiguration")) {
                    at.field("deploymentConfiguration.additionalProperties")
                            .key(name)
                            .report(
                                    CLOUD_SERVICE,
                                    "Cloud Services pools are retired. Use virtualMachineConfiguration.");
                }
            }
        }
        Site machine = at.field(PoolBody.VM);
        VirtualMachineConfigurationArgs vm = pool.vm();
        if (vm == null) {
            machine.report(VM_REQUIRED, "The pool has no image. Set an image and its node agent.");
            return;
        }
        ImageRules.check(machine, vm, pool.os());
        DiskRules.check(machine, vm, pool.os());
        ExtensionRules.check(machine.field("extensions"), vm.extensions());
        if (vm.containerConfiguration().isPresent()) {
            ContainerRules.pool(
                    machine.field("containerConfiguration"),
                    vm.containerConfiguration().get(),
                    pool);
        }
    }

    private static void labels(Site at, PoolBody pool) {
        at.field("displayName").atMost(DISPLAY_NAME, Text.length(pool.displayName()), 1024, "characters");
        for (int i = 0; i < pool.metadata().size(); i++) {
            if (pool.metadata().get(i).name().isEmpty()) {
                at.field("metadata").item(i).field("name").report(METADATA_NAME, "The name is empty. Give it one.");
            }
        }
        ArmRules.tags(TAG_LIMITS, at.field("tags"), pool.tags());
        ArmRules.tags(TAG_LIMITS, at.field("resourceTags"), pool.resourceTags());
    }
}
