package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

/** Containers and their registries. */
final class ContainerRules {
    private static final Rule NEEDS_CONTAINER_POOL =
            warning("container-task-needs-container-pool").notInPatches();
    private static final Rule CREDENTIALS_PAIRED = warning("registry-credentials-paired");

    static final List<Rule> RULES = List.of(NEEDS_CONTAINER_POOL, CREDENTIALS_PAIRED);

    private ContainerRules() {}

    static void task(View settings, IdentityRules identities) {
        View vm = PoolRules.machine(settings);
        if (settings.isPresent()
                && vm.isPresent()
                && !vm.field("containerConfiguration").isPresent()) {
            settings.report(
                    NEEDS_CONTAINER_POOL, "The pool is not set up for containers. Give it a containerConfiguration.");
        }
        Presence.notEmpty(settings.field("imageName"));
        registry(settings.field("registry"), identities);
    }

    static void registry(View registry, IdentityRules identities) {
        boolean user = registry.field("userName").isSet();
        boolean password = registry.field("password").isSet();
        if ((user || password) && IdentityRules.referenceIn(registry).isSet()) {
            registry.report(CREDENTIALS_PAIRED, "There is both a login and an identity. Keep one.");
        } else if (user != password) {
            registry.report(
                    CREDENTIALS_PAIRED.notInPatches(), "A login needs userName and password. Set both, or neither.");
        }
        identities.checkReferenceIn(registry);
    }
}
