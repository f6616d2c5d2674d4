package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.inputs.ApplicationPackageReferenceArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.Optional;
import org.immutables.value.Value;

/** An application of the Batch account, to be installed on every node. */
@Value.Immutable
public abstract class ApplicationPackageReferenceResponse extends OutputType {
    ApplicationPackageReferenceResponse() {}

    /** The application's resource id, under the pool's own account. */
    @ItemKey
    public abstract Optional<String> id();

    /** The version to install. If unset, the application must have a default version. */
    public abstract Optional<String> version();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ApplicationPackageReferenceArgs toArgs() {
        return asArgs(ApplicationPackageReferenceArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableApplicationPackageReferenceResponse.Builder {
        Builder() {}
    }
}
