package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.batch.v20240701.enums.PoolIdentityType;
import dev.armature.batch.v20240701.inputs.BatchPoolIdentityArgs;
import dev.armature.batch.v20240701.inputs.ComputeNodeIdentityReferenceArgs;
import dev.armature.core.internal.rules.ArmRules;
import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import java.util.Optional;

/** The pool's managed identities, and references to them. */
final class IdentityRules {
    private static final Rule TYPE_VALUE = error("identity-type-value");
    private static final Rule MAP_MATCHES_TYPE = warning("identity-map-matches-type");
    private static final Rule ID_FORMAT = error("identity-id-format");
    // The live service has accepted a reference that is no id at all.
    private static final Rule REFERENCE_FORMAT = warning("identity-id-format");
    private static final Rule REFERENCE_ASSIGNED =
            warning("identity-reference-assigned").notInPatches();

    private IdentityRules() {}

    static void check(Site at, PoolBody pool) {
        BatchPoolIdentityArgs identity = pool.identity();
        if (identity == null) {
            return;
        }
        PoolIdentityType type = identity.type();
        if (type.isKnown()) {
            ArmRules.identitiesMatchType(
                    MAP_MATCHES_TYPE,
                    at,
                    type.equals(PoolIdentityType.USER_ASSIGNED),
                    identity.userAssignedIdentities());
        } else {
            at.field("type")
                    .report(
                            TYPE_VALUE,
                            "A pool's identity cannot be " + quote(type.wireValue()) + ". Use UserAssigned or None.");
        }
        ArmRules.identityIds(ID_FORMAT, at, identity.userAssignedIdentities());
    }

    static void reference(Site owner, Optional<ComputeNodeIdentityReferenceArgs> reference, PoolBody pool) {
        String id = reference.isPresent() ? reference.get().resourceId().orElse("") : "";
        if (id.isEmpty()) {
            return;
        }
        Site at = owner.field("identityReference.resourceId");
        if (at.id(REFERENCE_FORMAT, id, IdFormat.IDENTITY)
                && !pool.assignedIdentities().contains(id)) {
            at.report(
                    REFERENCE_ASSIGNED,
                    "The pool does not have " + quote(id) + ". Add it to identity.userAssignedIdentities.");
        }
    }
}
