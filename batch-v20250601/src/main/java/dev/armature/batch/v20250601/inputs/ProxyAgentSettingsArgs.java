package dev.armature.batch.v20250601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import java.util.Optional;
import org.immutables.value.Value;

/** The agent on each node that limits which programs reach the host's metadata. */
@Value.Immutable
public abstract class ProxyAgentSettingsArgs extends InputArgs {
    ProxyAgentSettingsArgs() {}

    /** Whether it runs; the service's default is false. */
    @Default("false")
    public abstract Optional<Boolean> enabled();

    /** For the instance metadata service. */
    public abstract Optional<HostEndpointSettingsArgs> imds();

    /** For the WireServer. */
    public abstract Optional<HostEndpointSettingsArgs> wireServer();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableProxyAgentSettingsArgs.Builder {
        Builder() {}
    }
}
