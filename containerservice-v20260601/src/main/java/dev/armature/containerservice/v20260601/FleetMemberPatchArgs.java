package dev.armature.containerservice.v20260601;

import dev.armature.containerservice.common.internal.rules.MemberRules;
import dev.armature.core.InputArgs;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.internal.marks.WireMarks.Enveloped;
import dev.armature.core.internal.rules.Validator;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** A change to a fleet member. What is unset stays as it is. */
@Enveloped
@Value.Immutable
public abstract class FleetMemberPatchArgs extends InputArgs {
    FleetMemberPatchArgs() {}

    /** The update group, by which a strategy picks members: 1 to 50 lower-case letters, digits and inner hyphens. */
    public abstract Optional<String> group();

    /** Its Kubernetes labels. Each key and value must be one that Kubernetes takes. */
    public abstract Optional<Map<String, String>> labels();

    @Value.Check
    FleetMemberPatchArgs freeze() {
        return frozen(this);
    }

    /** Every mistake that can be found offline. Rules that ask for a field to be present do not apply to a patch. */
    public final List<Violation> validate() {
        return Validator.validate(this, Validation.on());
    }

    @Override
    protected final void applyRules(View at) {
        MemberRules.patch(at);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFleetMemberPatchArgs.Builder {
        Builder() {}
    }
}
