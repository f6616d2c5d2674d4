package dev.armature.batch.v20250601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.JsonObject;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.ComparisonMarks.KeptIfUnset;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import dev.armature.core.internal.marks.WireMarks.WriteOnly;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** A virtual machine extension, installed on every node. */
@Value.Immutable
public abstract class VMExtensionArgs extends InputArgs {
    VMExtensionArgs() {}

    /** Your name for it, unique in the pool. */
    @ItemKey
    public abstract String name();

    /** Who publishes it, such as {@code Microsoft.Azure.KeyVault}. */
    public abstract String publisher();

    /** Which of the publisher's extensions it is, such as {@code KeyVaultForLinux}. */
    public abstract String type();

    /** Its version. With {@link #enableAutomaticUpgrade()} the service moves this on by itself. */
    @KeptIfUnset
    public abstract Optional<String> typeHandlerVersion();

    /** Its own settings, which anyone who can read the pool can see. */
    public abstract Optional<JsonObject> settings();

    /** Its secret settings, which the service never returns. */
    @Sensitive
    @WriteOnly
    public abstract Optional<JsonObject> protectedSettings();

    /** Whether a new node takes the newest minor version. */
    public abstract Optional<Boolean> autoUpgradeMinorVersion();

    /** Whether running nodes get new versions as they come out. */
    public abstract Optional<Boolean> enableAutomaticUpgrade();

    /** The names of the pool's extensions that must be installed first. They cannot form a cycle. */
    public abstract List<String> provisionAfterExtensions();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableVMExtensionArgs.Builder {
        Builder() {}
    }
}
