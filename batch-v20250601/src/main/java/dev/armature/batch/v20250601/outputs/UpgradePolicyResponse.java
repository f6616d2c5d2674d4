package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.UpgradeMode;
import dev.armature.batch.v20250601.inputs.UpgradePolicyArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How a pool's nodes get new OS images. */
@Value.Immutable
public abstract class UpgradePolicyResponse extends OutputType {
    UpgradePolicyResponse() {}

    /** How an upgrade reaches the nodes. */
    public abstract Optional<UpgradeMode> mode();

    /** Whether new images are taken up unasked. */
    public abstract Optional<AutomaticOSUpgradePolicyResponse> automaticOSUpgradePolicy();

    /** The size and pace of a rolling upgrade's batches. */
    public abstract Optional<RollingUpgradePolicyResponse> rollingUpgradePolicy();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final UpgradePolicyArgs toArgs() {
        return asArgs(UpgradePolicyArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpgradePolicyResponse.Builder {
        Builder() {}
    }
}
