package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.ElevationLevel;
import dev.armature.batch.v20240701.inputs.UserAccountArgs;
import dev.armature.core.OutputType;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** An account created on every node, for tasks to run as. */
@Value.Immutable
public abstract class UserAccountResponse extends OutputType {
    UserAccountResponse() {}

    /** The user name, of at most 20 characters. */
    @ItemKey
    public abstract Optional<String> name();

    /** The password. The service withholds it. */
    public abstract Optional<Secret> password();

    /** Its rights; the service's default is {@code NonAdmin}. */
    public abstract Optional<ElevationLevel> elevationLevel();

    /** Its ids and SSH key. Windows ignores them. */
    public abstract Optional<LinuxUserConfigurationResponse> linuxUserConfiguration();

    /** Its logon type. A Linux pool must not have one. */
    public abstract Optional<WindowsUserConfigurationResponse> windowsUserConfiguration();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final UserAccountArgs toArgs() {
        return asArgs(UserAccountArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUserAccountResponse.Builder {
        Builder() {}
    }
}
