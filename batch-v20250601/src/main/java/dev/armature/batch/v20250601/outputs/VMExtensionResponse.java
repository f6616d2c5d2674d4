package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.VMExtensionArgs;
import dev.armature.core.JsonObject;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** A virtual machine extension, installed on every node. */
@Value.Immutable
public abstract class VMExtensionResponse extends OutputType {
    VMExtensionResponse() {}

    /** Your name for it, unique in the pool. */
    @ItemKey
    public abstract Optional<String> name();

    /** Who publishes it, such as {@code Microsoft.Azure.KeyVault}. */
    public abstract Optional<String> publisher();

    /** Which of the publisher's extensions it is, such as {@code KeyVaultForLinux}. */
    public abstract Optional<String> type();

    /** Its version. With {@link #enableAutomaticUpgrade()} the service moves this on by itself. */
    public abstract Optional<String> typeHandlerVersion();

    /** Its own settings, which anyone who can read the pool can see. */
    public abstract Optional<JsonObject> settings();

    /** Its secret settings. The service withholds them. */
    @Sensitive
    public abstract Optional<JsonObject> protectedSettings();

    /** Whether a new node takes the newest minor version. */
    public abstract Optional<Boolean> autoUpgradeMinorVersion();

    /** Whether running nodes get new versions as they come out. */
    public abstract Optional<Boolean> enableAutomaticUpgrade();

    /** The names of the pool's extensions that must be installed first. */
    public abstract List<String> provisionAfterExtensions();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final VMExtensionArgs toArgs() {
        return asArgs(VMExtensionArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableVMExtensionResponse.Builder {
        Builder() {}
    }
}
