package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.batch.v20250601.enums.HostEndpointSettingsModeTypes;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.Optional;
import org.immutables.value.Value;

/** How the proxy agent guards one of the host's endpoints. */
@Value.Immutable
public abstract class HostEndpointSettingsArgs extends InputArgs {
    HostEndpointSettingsArgs() {}

    /** Whether a forbidden call is refused, or only logged. */
    public abstract Optional<HostEndpointSettingsModeTypes> mode();

    /** The resource id of a gallery's access control profile version, which says who may call. */
    @SameDespite(CASE)
    public abstract Optional<String> inVMAccessControlProfileReferenceId();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableHostEndpointSettingsArgs.Builder {
        Builder() {}
    }
}
