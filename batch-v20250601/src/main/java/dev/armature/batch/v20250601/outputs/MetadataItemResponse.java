package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.MetadataItemArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** A name and value that you attach to a pool. Batch stores them and no more. */
@Value.Immutable
public abstract class MetadataItemResponse extends OutputType {
    MetadataItemResponse() {}

    /** The name, which cannot be empty. */
    @ItemKey
    public abstract Optional<String> name();

    /** The value. */
    public abstract Optional<String> value();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final MetadataItemArgs toArgs() {
        return asArgs(MetadataItemArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableMetadataItemResponse.Builder {
        Builder() {}
    }
}
