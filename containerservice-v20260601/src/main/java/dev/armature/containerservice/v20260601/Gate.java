package dev.armature.containerservice.v20260601;

import dev.armature.containerservice.v20260601.enums.GateProvisioningState;
import dev.armature.containerservice.v20260601.enums.GateState;
import dev.armature.containerservice.v20260601.enums.GateType;
import dev.armature.containerservice.v20260601.outputs.GateTargetResponse;
import dev.armature.core.ArmJson;
import dev.armature.core.Resource;
import dev.armature.core.ResourceType;
import dev.armature.core.common.SystemDataResponse;
import dev.armature.core.internal.ArmType;
import dev.armature.core.internal.marks.WireMarks.Wire;
import java.util.Optional;
import org.immutables.value.Value;

/** A gate that a run has reached. The service makes it, and deletes it with the run. */
@Value.Immutable
public abstract class Gate extends Resource {
    /** The ARM type and API version of a gate. Its token is empty: Pulumi has no gates. */
    public static final ResourceType TYPE = ArmType.of("Microsoft.ContainerService/fleets/gates", "2026-06-01", "");

    Gate() {}

    /** Reads a gate from the JSON that ARM or the Azure CLI gives. */
    public static Gate fromJson(String json) {
        return ArmJson.read(json, Gate.class);
    }

    /** What people see it as. */
    public abstract Optional<String> displayName();

    /** What opens it. */
    public abstract Optional<GateType> gateType();

    /** Whether it still holds the run. */
    public abstract Optional<GateState> state();

    /** The run, and the place in it. */
    public abstract Optional<GateTargetResponse> target();

    /** How the last write ended. */
    public abstract Optional<GateProvisioningState> provisioningState();

    /** Who created and last changed the gate, and when. */
    public abstract Optional<SystemDataResponse> systemData();

    /** The version of this gate, for a request's {@code ifMatch}. */
    @Override
    @Wire("eTag")
    public abstract Optional<String> etag();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableGate.Builder {
        Builder() {}
    }
}
