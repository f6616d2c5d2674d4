package dev.armature.containerservice.v20240202preview;

import dev.armature.containerservice.common.internal.rules.FleetRules;
import dev.armature.core.InputArgs;
import dev.armature.core.Validation;
import dev.armature.core.Violation;
import dev.armature.core.common.ManagedServiceIdentityArgs;
import dev.armature.core.internal.marks.WireMarks.Enveloped;
import dev.armature.core.internal.rules.Validator;
import dev.armature.core.internal.rules.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** A change to a fleet. What is unset stays as it is. */
@Enveloped
@Value.Immutable
public abstract class FleetPatchArgs extends InputArgs {
    FleetPatchArgs() {}

    /** The fleet's managed identities. */
    public abstract Optional<ManagedServiceIdentityArgs> identity();

    /**
     * The ARM tags. They replace all that the fleet has, so give those to keep too. At most 50, with names of up to 512
     * characters and values of up to 256. A name has no control character and none of {@code <>%&\?/}.
     */
    public abstract Optional<Map<String, String>> tags();

    @Value.Check
    FleetPatchArgs freeze() {
        return frozen(this);
    }

    /** Every mistake that can be found offline. Rules that ask for a field to be present do not apply to a patch. */
    public final List<Violation> validate() {
        return Validator.validate(this, Validation.on());
    }

    @Override
    protected final void applyRules(View at) {
        FleetRules.patch(at);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableFleetPatchArgs.Builder {
        Builder() {}
    }
}
