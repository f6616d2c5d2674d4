package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.ContainerRegistryArgs;
import dev.armature.core.OutputType;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Wire;
import java.util.Optional;
import org.immutables.value.Value;

/** A container registry, and either a user and password or an identity to sign in with. */
@Value.Immutable
public abstract class ContainerRegistryResponse extends OutputType {
    ContainerRegistryResponse() {}

    /** The registry's host; the service's default is {@code docker.io}. */
    @ItemKey
    public abstract Optional<String> registryServer();

    /** The user to sign in as. */
    @Wire("username")
    public abstract Optional<String> userName();

    /** That user's password. The service withholds it. */
    public abstract Optional<Secret> password();

    /** The identity to sign in with, in place of a user and password. */
    public abstract Optional<ComputeNodeIdentityReferenceResponse> identityReference();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ContainerRegistryArgs toArgs() {
        return asArgs(ContainerRegistryArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableContainerRegistryResponse.Builder {
        Builder() {}
    }
}
