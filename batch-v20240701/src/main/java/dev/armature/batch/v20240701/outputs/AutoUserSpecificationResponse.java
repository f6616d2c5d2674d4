package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.AutoUserScope;
import dev.armature.batch.v20240701.enums.ElevationLevel;
import dev.armature.batch.v20240701.inputs.AutoUserSpecificationArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** An account that Batch creates to run a task. */
@Value.Immutable
public abstract class AutoUserSpecificationResponse extends OutputType {
    AutoUserSpecificationResponse() {}

    /** Its rights; the service's default is {@code NonAdmin}. */
    public abstract Optional<ElevationLevel> elevationLevel();

    /** Whether tasks share it; the service's default is {@code Pool}. */
    public abstract Optional<AutoUserScope> scope();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final AutoUserSpecificationArgs toArgs() {
        return asArgs(AutoUserSpecificationArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableAutoUserSpecificationResponse.Builder {
        Builder() {}
    }
}
