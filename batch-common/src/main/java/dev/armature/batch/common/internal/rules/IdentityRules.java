package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.ArmRules;
import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The pool's managed identities, and references to them. */
final class IdentityRules {
    private static final Rule TYPE_VALUE = error("identity-type-value");
    private static final Rule MAP_MATCHES_TYPE = warning("identity-map-matches-type");
    private static final Rule ID_FORMAT = error("identity-id-format");
    // The live service has accepted a reference that is no id at all.
    private static final Rule REFERENCE_FORMAT = warning("identity-id-format");
    private static final Rule REFERENCE_ASSIGNED =
            warning("identity-reference-assigned").notInPatches().alsoReading("identity");

    static final List<Rule> RULES =
            List.of(TYPE_VALUE, MAP_MATCHES_TYPE, ID_FORMAT, REFERENCE_FORMAT, REFERENCE_ASSIGNED);

    private final View identity;
    private final View ids;
    private final Set<String> assigned = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    IdentityRules(View identity) {
        this.identity = identity;
        ids = identity.field("userAssignedIdentities");
        ids.items().forEach(id -> assigned.add(id.text()));
    }

    void check() {
        View type = identity.field("type");
        if (type.is("UserAssigned") || type.is("None")) {
            ArmRules.identitiesMatchType(MAP_MATCHES_TYPE, ids, type.is("UserAssigned"));
        } else if (type.isPresent()) {
            type.report(
                    TYPE_VALUE, "A pool's identity cannot be " + quote(type.text()) + ". Use UserAssigned or None.");
        }
        ids.items().forEach(id -> id.id(ID_FORMAT, IdFormat.IDENTITY));
    }

    /** The id in a block's {@code identityReference}. */
    static View referenceIn(View owner) {
        return owner.field("identityReference").field("resourceId");
    }

    void checkReferenceIn(View owner) {
        View id = referenceIn(owner);
        if (id.isSet() && id.id(REFERENCE_FORMAT, IdFormat.IDENTITY) && !assigned.contains(id.text())) {
            id.report(
                    REFERENCE_ASSIGNED,
                    "The pool does not have " + quote(id.text()) + ". Add it to identity.userAssignedIdentities.");
        }
    }
}
