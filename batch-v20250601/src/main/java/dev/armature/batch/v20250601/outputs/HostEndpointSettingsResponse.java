package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.enums.HostEndpointSettingsModeTypes;
import dev.armature.batch.v20250601.inputs.HostEndpointSettingsArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** How the proxy agent guards one of the host's endpoints. */
@Value.Immutable
public abstract class HostEndpointSettingsResponse extends OutputType {
    HostEndpointSettingsResponse() {}

    /** Whether a forbidden call is refused, or only logged. */
    public abstract Optional<HostEndpointSettingsModeTypes> mode();

    /** The resource id of a gallery's access control profile version, which says who may call. */
    public abstract Optional<String> inVMAccessControlProfileReferenceId();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final HostEndpointSettingsArgs toArgs() {
        return asArgs(HostEndpointSettingsArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableHostEndpointSettingsResponse.Builder {
        Builder() {}
    }
}
