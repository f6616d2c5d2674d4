package dev.armature.batch.v20240701.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ArgsMarks.ImpliedSecret;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import dev.armature.core.internal.marks.WireMarks.Wire;
import java.util.Optional;
import org.immutables.value.Value;

/** A container registry, and either a user and password or an identity to sign in with. */
@Value.Immutable
public abstract class ContainerRegistryArgs extends InputArgs {
    ContainerRegistryArgs() {}

    /** The registry at this host, reached as one of the pool's identities. */
    public static ContainerRegistryArgs of(String server, ComputeNodeIdentityReferenceArgs identity) {
        return builder().registryServer(server).identityReference(identity).build();
    }

    /** The registry at this host, reached with a password. */
    public static ContainerRegistryArgs of(String server, String userName, Secret password) {
        return builder()
                .registryServer(server)
                .userName(userName)
                .password(password)
                .build();
    }

    /** The registry's host; the service's default is {@code docker.io}. */
    @ItemKey
    @SameDespite(CASE)
    @Default("docker.io")
    public abstract Optional<String> registryServer();

    /** The user to sign in as. It goes with a password, and not with an identity. */
    @Wire("username")
    public abstract Optional<String> userName();

    /** The password of the {@link #userName()}. */
    @ImpliedSecret(when = "userName", unless = "identityReference")
    public abstract Optional<Secret> password();

    /** The identity to sign in with, in place of a user and password. */
    public abstract Optional<ComputeNodeIdentityReferenceArgs> identityReference();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableContainerRegistryArgs.Builder {
        Builder() {}
    }
}
