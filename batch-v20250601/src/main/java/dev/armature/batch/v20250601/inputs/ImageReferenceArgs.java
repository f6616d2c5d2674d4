package dev.armature.batch.v20250601.inputs;

import static dev.armature.core.internal.marks.ComparisonMarks.SameDespite.Difference.CASE;

import dev.armature.core.InputArgs;
import dev.armature.core.internal.marks.ComparisonMarks.Default;
import dev.armature.core.internal.marks.ComparisonMarks.SameDespite;
import java.util.Optional;
import org.immutables.value.Value;

/** An image, named in just one way: by Marketplace publisher, offer and SKU, or by one of the three ids. */
@Value.Immutable
public abstract class ImageReferenceArgs extends InputArgs {
    ImageReferenceArgs() {}

    /** The latest version of a Marketplace image. */
    public static ImageReferenceArgs marketplace(String publisher, String offer, String sku) {
        return builder().publisher(publisher).offer(offer).sku(sku).build();
    }

    /** The Compute Gallery image, or the version of one, with this resource id. */
    public static ImageReferenceArgs gallery(String id) {
        return builder().id(id).build();
    }

    /** The Marketplace publisher, such as {@code canonical}. It goes with an offer and a SKU. */
    @SameDespite(CASE)
    public abstract Optional<String> publisher();

    /** The Marketplace offer, such as {@code ubuntu-24_04-lts}. */
    @SameDespite(CASE)
    public abstract Optional<String> offer();

    /** The Marketplace SKU, such as {@code server}. */
    @SameDespite(CASE)
    public abstract Optional<String> sku();

    /**
     * The Marketplace version; the service's default is {@code latest}. Automatic OS upgrades and a service artifact
     * need that.
     */
    @SameDespite(CASE)
    @Default("latest")
    public abstract Optional<String> version();

    /**
     * The resource id of a Compute Gallery image. Without {@code /versions/...} it means the newest. Managed images are
     * retired.
     */
    @SameDespite(CASE)
    public abstract Optional<String> id();

    /** The id of an image in a gallery that is shared with you. */
    @SameDespite(CASE)
    public abstract Optional<String> sharedGalleryImageId();

    /** The id of an image in a public community gallery. */
    @SameDespite(CASE)
    public abstract Optional<String> communityGalleryImageId();

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableImageReferenceArgs.Builder {
        Builder() {}
    }
}
