package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.ElevationLevel;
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

    /** An account with administrator rights. */
    public static UserAccountArgs admin(String name, Secret password) {
        return builder()
                .name(name)
                .password(password)
                .elevationLevel(ElevationLevel.ADMIN)
                .build();
    }

    /** An account without administrator rights. */
    public static UserAccountArgs nonAdmin(String name, Secret password) {
        return builder()
                .name(name)
                .password(password)
                .elevationLevel(ElevationLevel.NON_ADMIN)
                .build();
    }

    /** The user name, of at most 20 characters, and unique in the pool. */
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
