package dev.armature.containerservice.v20260601.inputs;

import dev.armature.containerservice.v20260601.enums.AutoUpgradeNodeImageSelectionType;
import dev.armature.core.InputArgs;
import org.immutables.value.Value;

/** How a profile's runs pick node images. */
@Value.Immutable
public abstract class AutoUpgradeNodeImageSelectionArgs extends InputArgs {
    AutoUpgradeNodeImageSelectionArgs() {}

    /** Each cluster gets the newest image that its region has. */
    public static AutoUpgradeNodeImageSelectionArgs latest() {
        return builder().type(AutoUpgradeNodeImageSelectionType.LATEST).build();
    }

    /** All clusters get the same image: the newest that all their regions have. */
    public static AutoUpgradeNodeImageSelectionArgs consistent() {
        return builder().type(AutoUpgradeNodeImageSelectionType.CONSISTENT).build();
    }

    /** The newest for each cluster, or the same for all. */
    public abstract AutoUpgradeNodeImageSelectionType type();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAutoUpgradeNodeImageSelectionArgs.Builder {
        Builder() {}
    }
}
