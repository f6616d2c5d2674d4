package dev.armature.batch.v20240701.inputs;

import dev.armature.batch.v20240701.enums.ElevationLevel;
import dev.armature.core.InputArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** An account created on every node, for tasks to run as. */
@Value.Immutable
public abstract class UserAccountArgs extends InputArgs {
    UserAccountArgs() {}

    /** The user name, of at most 20 characters. */
    @ItemKey
    public abstract String name();

    /** The password. */
    public abstract Secret password();

    /** Its rights; the service's default is {@code NonAdmin}. */
    @Default("NonAdmin")
    public abstract Optional<ElevationLevel> elevationLevel();

    /** Its ids and SSH key. Windows ignores them. */
    public abstract Optional<LinuxUserConfigurationArgs> linuxUserConfiguration();

    /** Its logon type. A Linux pool must not have one. */
    public abstract Optional<WindowsUserConfigurationArgs> windowsUserConfiguration();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUserAccountArgs.Builder {
        Builder() {}
    }
}
