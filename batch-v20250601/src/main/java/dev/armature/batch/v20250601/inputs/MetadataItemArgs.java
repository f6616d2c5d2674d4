package dev.armature.batch.v20250601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import org.immutables.value.Value;

/** A name and value that you attach to a pool. Batch stores them and no more. */
@Value.Immutable
public abstract class MetadataItemArgs extends InputArgs {
    MetadataItemArgs() {}

    /** An item with this name and value. */
    public static MetadataItemArgs of(String name, String value) {
        return builder().name(name).value(value).build();
    }

    /** The name, which cannot be empty. */
    @ItemKey
    public abstract String name();

    /** The value. */
    public abstract String value();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableMetadataItemArgs.Builder {
        Builder() {}
    }
}
