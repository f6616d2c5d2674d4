package dev.armature.containerservice.v20260601.outputs;

import dev.armature.containerservice.v20260601.enums.ManagedClusterUpgradeType;
import dev.armature.containerservice.v20260601.inputs.ManagedClusterUpgradeSpecArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** What is upgraded in a cluster, and to which version. */
@Value.Immutable
public abstract class ManagedClusterUpgradeSpecResponse extends OutputType {
    ManagedClusterUpgradeSpecResponse() {}

    /** The control plane, the node images, or everything. */
    public abstract Optional<ManagedClusterUpgradeType> type();

    /** The version to reach, such as {@code 1.30.3}. {@code NodeImageOnly} takes none, and the other types need one. */
    public abstract Optional<String> kubernetesVersion();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ManagedClusterUpgradeSpecArgs toArgs() {
        return asArgs(ManagedClusterUpgradeSpecArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableManagedClusterUpgradeSpecResponse.Builder {
        Builder() {}
    }
}
