package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.AzureFileShareConfigurationArgs;
import dev.armature.core.OutputType;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Optional;
import org.immutables.value.Value;

/** An Azure Files share mounted on every node. */
@Value.Immutable
public abstract class AzureFileShareConfigurationResponse extends OutputType {
    AzureFileShareConfigurationResponse() {}

    /** The storage account. */
    public abstract Optional<String> accountName();

    /** The share's address, such as {@code https://ACCOUNT.file.core.windows.net/SHARE}. */
    public abstract Optional<String> azureFileUrl();

    /** The storage account's key. The service withholds it. */
    public abstract Optional<Secret> accountKey();

    /** Where it appears, under the node's {@code AZ_BATCH_NODE_MOUNTS_DIR}. */
    @ItemKey
    public abstract Optional<String> relativeMountPath();

    /** More arguments for {@code mount} on Linux, or {@code net use} on Windows. */
    @Sensitive
    public abstract Optional<String> mountOptions();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final AzureFileShareConfigurationArgs toArgs() {
        return asArgs(AzureFileShareConfigurationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAzureFileShareConfigurationResponse.Builder {
        Builder() {}
    }
}
