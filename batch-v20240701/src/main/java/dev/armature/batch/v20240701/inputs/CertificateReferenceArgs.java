package dev.armature.batch.v20240701.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.batch.v20240701.enums.CertificateStoreLocation;
import dev.armature.batch.v20240701.enums.CertificateVisibility;
import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** A certificate of the Batch account, to be installed on every node. */
@Value.Immutable
public abstract class CertificateReferenceArgs extends InputArgs {
    CertificateReferenceArgs() {}

    /** The certificate's resource id, under the pool's own account. It ends in {@code ALGORITHM-THUMBPRINT}. */
    @ItemKey
    @SameDespite(CASE)
    public abstract String id();

    /** Whose store holds it, on Windows only; the service's default is {@code CurrentUser}. */
    @Default("CurrentUser")
    public abstract Optional<CertificateStoreLocation> storeLocation();

    /** Which store holds it, on Windows only; the service's default is {@code My}. */
    @Default("My")
    public abstract Optional<String> storeName();

    /** Who may read its private key; the service's default is all three kinds of account. */
    @Default("StartTask,Task,RemoteUser")
    public abstract List<CertificateVisibility> visibility();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableCertificateReferenceArgs.Builder {
        Builder() {}
    }
}
