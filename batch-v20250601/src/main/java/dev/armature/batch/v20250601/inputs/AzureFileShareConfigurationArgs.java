package dev.armature.batch.v20250601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.Secret;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Optional;
import org.immutables.value.Value;

/** An Azure Files share mounted on every node. */
@Value.Immutable
public abstract class AzureFileShareConfigurationArgs extends InputArgs {
    AzureFileShareConfigurationArgs() {}

    /** The storage account. */
    public abstract String accountName();

    /** The share's address, such as {@code https://ACCOUNT.file.core.windows.net/SHARE}. */
    public abstract String azureFileUrl();

    /** The storage account's key. */
    public abstract Secret accountKey();

    /** Where it appears, under the node's {@code AZ_BATCH_NODE_MOUNTS_DIR}. Each mount needs its own. */
    @ItemKey
    public abstract String relativeMountPath();

    /** More arguments for {@code mount} on Linux, or {@code net use} on Windows. */
    @Sensitive
    public abstract Optional<String> mountOptions();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAzureFileShareConfigurationArgs.Builder {
        Builder() {}
    }
}
