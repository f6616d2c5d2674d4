package dev.armature.containerservice.v20260601.outputs;

import dev.armature.containerservice.v20260601.inputs.AgentProfileArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** The nodes of a fleet's hub. */
@Value.Immutable
public abstract class AgentProfileResponse extends OutputType {
    AgentProfileResponse() {}

    /** Their size. If you give none, the service chooses. */
    public abstract Optional<String> vmSize();

    /** The resource id of their subnet. If you give none, the service creates a network. */
    public abstract Optional<String> subnetId();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final AgentProfileArgs toArgs() {
        return asArgs(AgentProfileArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAgentProfileResponse.Builder {
        Builder() {}
    }
}
