package dev.armature.containerservice.v20240202preview.outputs;

import dev.armature.containerservice.v20240202preview.inputs.ManagedClusterUpdateArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** What a run does to each cluster. */
@Value.Immutable
public abstract class ManagedClusterUpdateResponse extends OutputType {
    ManagedClusterUpdateResponse() {}

    /** What is upgraded, and to which version. */
    public abstract Optional<ManagedClusterUpgradeSpecResponse> upgrade();

    /** How node images are picked. It cannot change once the run exists. */
    public abstract Optional<NodeImageSelectionResponse> nodeImageSelection();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ManagedClusterUpdateArgs toArgs() {
        return asArgs(ManagedClusterUpdateArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableManagedClusterUpdateResponse.Builder {
        Builder() {}
    }
}
