package dev.armature.core.common;

import dev.armature.core.OutputType;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** The managed identities of a resource. */
@Value.Immutable
public abstract class ManagedServiceIdentityResponse extends OutputType {
    ManagedServiceIdentityResponse() {}

    /** Which kinds it has. */
    public abstract Optional<ManagedServiceIdentityType> type();

    /** The system-assigned identity's id, to which roles are granted. */
    public abstract Optional<String> principalId();

    /** The Microsoft Entra tenant of the system-assigned identity. */
    public abstract Optional<String> tenantId();

    /** The user-assigned identities, by resource id. */
    public abstract Map<String, UserAssignedIdentityResponse> userAssignedIdentities();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ManagedServiceIdentityArgs toArgs() {
        return asArgs(ManagedServiceIdentityArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableManagedServiceIdentityResponse.Builder {
        Builder() {}
    }
}
