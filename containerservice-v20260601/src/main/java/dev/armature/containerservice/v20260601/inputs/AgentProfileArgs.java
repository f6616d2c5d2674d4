package dev.armature.containerservice.v20260601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.KeptIfUnset;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.Optional;
import org.immutables.value.Value;

/** The nodes of a fleet's hub. */
@Value.Immutable
public abstract class AgentProfileArgs extends InputArgs {
    AgentProfileArgs() {}

    /** Their size. If you give none, the service chooses. */
    @KeptIfUnset
    @SameDespite(CASE)
    public abstract Optional<String> vmSize();

    /** The resource id of their subnet. If you give none, the service creates a network. */
    @SameDespite(CASE)
    public abstract Optional<String> subnetId();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAgentProfileArgs.Builder {
        Builder() {}
    }
}
