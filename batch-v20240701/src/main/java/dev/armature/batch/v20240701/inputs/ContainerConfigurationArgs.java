package dev.armature.batch.v20240701.inputs;

import dev.armature.batch.v20240701.enums.ContainerType;
import dev.armature.core.InputArgs;
import java.util.List;
import org.immutables.value.Value;

/** The container runtime of a pool, and the images that its nodes fetch in advance. */
@Value.Immutable
public abstract class ContainerConfigurationArgs extends InputArgs {
    ContainerConfigurationArgs() {}

    /** A Docker-compatible runtime, and the public images, if any, that each node pulls as it joins. */
    public static ContainerConfigurationArgs docker(String... imageNames) {
        return builder()
                .type(ContainerType.DOCKER_COMPATIBLE)
                .addContainerImageNames(imageNames)
                .build();
    }

    /** A Docker-compatible runtime that can pull from a private registry. Name its images with the registry's host. */
    public static ContainerConfigurationArgs docker(ContainerRegistryArgs registry, String... imageNames) {
        return docker(imageNames).toBuilder().addContainerRegistry(registry).build();
    }

    /** The runtime. */
    public abstract ContainerType type();

    /** The images that a node pulls as it joins, named as for {@code docker pull}. */
    public abstract List<String> containerImageNames();

    /** The private registries that those images come from. */
    public abstract List<ContainerRegistryArgs> containerRegistries();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableContainerConfigurationArgs.Builder {
        Builder() {}
    }
}
