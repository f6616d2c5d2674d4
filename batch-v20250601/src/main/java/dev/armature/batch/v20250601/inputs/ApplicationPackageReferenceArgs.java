package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.Optional;
import org.immutables.value.Value;

/** An application of the Batch account, to be installed on every node. */
@Value.Immutable
public abstract class ApplicationPackageReferenceArgs extends InputArgs {
    ApplicationPackageReferenceArgs() {}

    /** A version of the application with this resource id. */
    public static ApplicationPackageReferenceArgs of(String id, String version) {
        return builder().id(id).version(version).build();
    }

    /** The application's resource id, under the pool's own account. */
    @ItemKey
    @SameDespite(CASE)
    public abstract String id();

    /** The version to install. If unset, the application must have a default version. */
    public abstract Optional<String> version();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableApplicationPackageReferenceArgs.Builder {
        Builder() {}
    }
}
