package dev.armature.batch.v20250601.inputs;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** A tag on the public addresses that Batch makes. */
@Value.Immutable
public abstract class IPTagArgs extends InputArgs {
    IPTagArgs() {}

    /** Its kind, such as {@code RoutingPreference}. */
    @ItemKey
    public abstract Optional<String> ipTagType();

    /** Its value. */
    public abstract Optional<String> tag();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableIPTagArgs.Builder {
        Builder() {}
    }
}
