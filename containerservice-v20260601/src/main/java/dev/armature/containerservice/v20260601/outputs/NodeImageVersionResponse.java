package dev.armature.containerservice.v20260601.outputs;

import dev.armature.containerservice.v20260601.inputs.NodeImageVersionArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** A node image that a run was given, or settled on. */
@Value.Immutable
public abstract class NodeImageVersionResponse extends OutputType {
    NodeImageVersionResponse() {}

    /** The image's name and version. */
    public abstract Optional<String> version();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final NodeImageVersionArgs toArgs() {
        return asArgs(NodeImageVersionArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableNodeImageVersionResponse.Builder {
        Builder() {}
    }
}
