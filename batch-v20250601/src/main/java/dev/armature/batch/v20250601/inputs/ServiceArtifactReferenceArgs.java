package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import org.immutables.value.Value;

/** A gallery's service artifact, which settles the image version that {@code latest} stands for. */
@Value.Immutable
public abstract class ServiceArtifactReferenceArgs extends InputArgs {
    ServiceArtifactReferenceArgs() {}

    /** The resource id, which ends in {@code /serviceArtifacts/NAME/vmArtifactsProfiles/NAME}. */
    @SameDespite(CASE)
    public abstract String id();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableServiceArtifactReferenceArgs.Builder {
        Builder() {}
    }
}
