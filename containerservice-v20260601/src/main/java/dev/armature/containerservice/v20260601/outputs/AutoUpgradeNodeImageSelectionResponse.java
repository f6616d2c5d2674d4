package dev.armature.containerservice.v20260601.outputs;

import dev.armature.containerservice.v20260601.enums.AutoUpgradeNodeImageSelectionType;
import dev.armature.containerservice.v20260601.inputs.AutoUpgradeNodeImageSelectionArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How a profile's runs pick node images. */
@Value.Immutable
public abstract class AutoUpgradeNodeImageSelectionResponse extends OutputType {
    AutoUpgradeNodeImageSelectionResponse() {}

    /** The newest for each cluster, or the same for all. */
    public abstract Optional<AutoUpgradeNodeImageSelectionType> type();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final AutoUpgradeNodeImageSelectionArgs toArgs() {
        return asArgs(AutoUpgradeNodeImageSelectionArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAutoUpgradeNodeImageSelectionResponse.Builder {
        Builder() {}
    }
}
