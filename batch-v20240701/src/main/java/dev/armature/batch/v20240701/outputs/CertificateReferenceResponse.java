package dev.armature.batch.v20240701.outputs;

import dev.armature.batch.v20240701.enums.CertificateStoreLocation;
import dev.armature.batch.v20240701.enums.CertificateVisibility;
import dev.armature.batch.v20240701.inputs.CertificateReferenceArgs;
import dev.armature.core.OutputType;
import dev.armature.core.internal.marks.ComparisonMarks.ItemKey;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** A certificate of the Batch account, to be installed on every node. */
@Value.Immutable
public abstract class CertificateReferenceResponse extends OutputType {
    CertificateReferenceResponse() {}

    /** The certificate's resource id, under the pool's own account. */
    @ItemKey
    public abstract Optional<String> id();

    /** Whose store holds it, on Windows only; the service's default is {@code CurrentUser}. */
    public abstract Optional<CertificateStoreLocation> storeLocation();

    /** Which store holds it, on Windows only; the service's default is {@code My}. */
    public abstract Optional<String> storeName();

    /** Who may read its private key; the service's default is all three kinds of account. */
    public abstract List<CertificateVisibility> visibility();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final CertificateReferenceArgs toArgs() {
        return asArgs(CertificateReferenceArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableCertificateReferenceResponse.Builder {
        Builder() {}
    }
}
