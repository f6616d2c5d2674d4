package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.LinuxUserConfigurationArgs;
import dev.armature.core.OutputType;
import dev.armature.core.Secret;
import java.util.Optional;
import org.immutables.value.Value;

/** The Linux side of a user account. */
@Value.Immutable
public abstract class LinuxUserConfigurationResponse extends OutputType {
    LinuxUserConfigurationResponse() {}

    /** The user id. It goes with {@link #gid()}; without them the OS chooses. */
    public abstract Optional<Integer> uid();

    /** The group id. It goes with {@link #uid()}. */
    public abstract Optional<Integer> gid();

    /** A key with no passphrase, for SSH between nodes that have inter-node communication. The service withholds it. */
    public abstract Optional<Secret> sshPrivateKey();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final LinuxUserConfigurationArgs toArgs() {
        return asArgs(LinuxUserConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableLinuxUserConfigurationResponse.Builder {
        Builder() {}
    }
}
