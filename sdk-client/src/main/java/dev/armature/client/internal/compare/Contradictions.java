package dev.armature.client.internal.compare;

import dev.armature.client.internal.compare.ComparisonNotes.Remark;
import dev.armature.core.Model;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.StatedValues;
import dev.armature.core.internal.marks.ComparisonMarks.OneOf;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the blocks that the service would not keep as they are sent, so that the same plan would come up for ever. */
public final class Contradictions {
    private Contradictions() {}

    /** Checks what is to be sent for a block that has a change in it. */
    static void check(ComparedPlace at, Model merged, ComparisonNotes found) {
        if (StatedValues.isSet(merged, "userAssignedIdentities") && !takesIdentities(merged)) {
            found.note(Remark.STRAY_IDENTITIES, at);
        }
        Schema<?> schema = Schema.of(merged);
        if (schema.type().isAnnotationPresent(OneOf.class) && at.ignored().reachesBelow()) {
            long chosen = schema.properties().stream()
                    .filter(alternative -> alternative.valueIn(merged) != null)
                    .count();
            if (chosen != 1) {
                found.note(Remark.HALF_SWITCHED, at);
            }
        }
    }

    /** Why the plan cannot be carried out, if it cannot. */
    public static Optional<String> reason(ComparisonNotes found) {
        Stream<String> stray = found.places(Remark.STRAY_IDENTITIES).stream()
                .map(at -> at.path() + ".type would lack UserAssigned, so the service would drop " + at.path()
                        + ".userAssignedIdentities. Make the two agree, and ignore both or neither");
        Stream<String> halfSwitched = found.places(Remark.HALF_SWITCHED).stream()
                .map(at -> at.path() + " must hold just one of its alternatives, and an ignored path stops the switch"
                        + " half way. Ignore all of " + at.path() + ", or neither alternative");
        return Stream.concat(stray, halfSwitched).findFirst();
    }

    /** A managed identity has this form in every ARM service. */
    private static boolean takesIdentities(Model identity) {
        return identity.get("type")
                .filter(type -> type.toString().toLowerCase(Locale.ROOT).contains("userassigned"))
                .isPresent();
    }
}
