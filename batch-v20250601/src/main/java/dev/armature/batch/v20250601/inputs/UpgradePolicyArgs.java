package dev.armature.batch.v20250601.inputs;

import dev.armature.batch.v20250601.enums.UpgradeMode;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import java.util.Optional;
import org.immutables.value.Value;

/** How a pool's nodes get new OS images. */
@Value.Immutable
public abstract class UpgradePolicyArgs extends InputArgs {
    UpgradePolicyArgs() {}

    /** How an upgrade reaches the nodes. */
    @Default("manual")
    public abstract UpgradeMode mode();

    /** Whether new images are taken up unasked. */
    public abstract Optional<AutomaticOSUpgradePolicyArgs> automaticOSUpgradePolicy();

    /** The size and pace of a rolling upgrade's batches. */
    public abstract Optional<RollingUpgradePolicyArgs> rollingUpgradePolicy();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableUpgradePolicyArgs.Builder {
        Builder() {}
    }
}
