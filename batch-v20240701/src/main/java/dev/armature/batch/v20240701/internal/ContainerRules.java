package dev.armature.batch.v20240701.internal;

import static dev.armature.batch.v20240701.internal.Fields.hasIdentity;
import static dev.armature.batch.v20240701.internal.Fields.hasSecret;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.isSet;

import dev.armature.batch.v20240701.inputs.ContainerConfigurationArgs;
import dev.armature.batch.v20240701.inputs.ContainerRegistryArgs;
import dev.armature.batch.v20240701.inputs.TaskContainerSettingsArgs;
import dev.armature.batch.v20240701.inputs.VirtualMachineConfigurationArgs;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import java.util.List;

/** Containers and their registries. */
final class ContainerRules {
    private static final Rule NEEDS_CONTAINER_POOL =
            warning("container-task-needs-container-pool").notInPatches();
    private static final Rule CREDENTIALS_PAIRED = warning("registry-credentials-paired");

    private ContainerRules() {}

    static void pool(Site at, ContainerConfigurationArgs containers, PoolBody pool) {
        List<ContainerRegistryArgs> registries = containers.containerRegistries();
        for (int i = 0; i < registries.size(); i++) {
            registry(at.field("containerRegistries").item(i), registries.get(i), pool);
        }
    }

    static void task(Site at, TaskContainerSettingsArgs settings, PoolBody pool) {
        VirtualMachineConfigurationArgs vm = pool.vm();
        if (vm != null && vm.containerConfiguration().isEmpty()) {
            at.report(NEEDS_CONTAINER_POOL, "The pool is not set up for containers. Give it a containerConfiguration.");
        }
        at.field("imageName").notEmpty(settings.imageName());
        if (settings.registry().isPresent()) {
            registry(at.field("registry"), settings.registry().get(), pool);
        }
    }

    private static void registry(Site at, ContainerRegistryArgs registry, PoolBody pool) {
        boolean user = isSet(registry.userName());
        boolean password = hasSecret(registry.password());
        if ((user || password) && hasIdentity(registry.identityReference())) {
            at.report(CREDENTIALS_PAIRED, "There is both a login and an identity. Keep one.");
        } else if (user != password) {
            at.report(CREDENTIALS_PAIRED.notInPatches(), "A login needs userName and password. Set both, or neither.");
        }
        IdentityRules.reference(at, registry.identityReference(), pool);
    }
}
