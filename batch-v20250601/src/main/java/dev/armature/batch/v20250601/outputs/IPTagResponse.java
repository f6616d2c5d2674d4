package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.IPTagArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** A tag on the public addresses that Batch makes. */
@Value.Immutable
public abstract class IPTagResponse extends OutputType {
    IPTagResponse() {}

    /** Its kind, such as {@code RoutingPreference}. */
    @ItemKey
    public abstract Optional<String> ipTagType();

    /** Its value. */
    public abstract Optional<String> tag();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final IPTagArgs toArgs() {
        return asArgs(IPTagArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableIPTagResponse.Builder {
        Builder() {}
    }
}
