package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.EnvironmentSettingArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.WireMarks.Sensitive;
import java.util.Optional;
import org.immutables.value.Value;

/** An environment variable of a start task. */
@Value.Immutable
public abstract class EnvironmentSettingResponse extends OutputType {
    EnvironmentSettingResponse() {}

    /** The variable's name. */
    @ItemKey
    public abstract Optional<String> name();

    /** Its value. Anyone who can read the pool can see it. */
    @Sensitive
    public abstract Optional<String> value();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final EnvironmentSettingArgs toArgs() {
        return asArgs(EnvironmentSettingArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableEnvironmentSettingResponse.Builder {
        Builder() {}
    }
}
