package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.ContainerType;
import dev.armature.batch.v20250601.inputs.ContainerConfigurationArgs;
import dev.armature.core.OutputType;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The container runtime of a pool, and the images that its nodes fetch in advance. */
@Value.Immutable
public abstract class ContainerConfigurationResponse extends OutputType {
    ContainerConfigurationResponse() {}

    /** The runtime. */
    public abstract Optional<ContainerType> type();

    /** The images that a node pulls as it joins, named as for {@code docker pull}. */
    public abstract List<String> containerImageNames();

    /** The private registries that those images come from. */
    public abstract List<ContainerRegistryResponse> containerRegistries();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ContainerConfigurationArgs toArgs() {
        return asArgs(ContainerConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableContainerConfigurationResponse.Builder {
        Builder() {}
    }
}
