package dev.armature.batch.v20250601.outputs;

import dev.armature.batch.v20250601.inputs.ImageReferenceArgs;
import dev.armature.core.OutputType;
import java.util.Optional;
import org.immutables.value.Value;

/** An image, named in just one way: by Marketplace publisher, offer and SKU, or by one of the three ids. */
@Value.Immutable
public abstract class ImageReferenceResponse extends OutputType {
    ImageReferenceResponse() {}

    /** The Marketplace publisher, such as {@code canonical}. */
    public abstract Optional<String> publisher();

    /** The Marketplace offer, such as {@code ubuntu-24_04-lts}. */
    public abstract Optional<String> offer();

    /** The Marketplace SKU, such as {@code server}. */
    public abstract Optional<String> sku();

    /** The Marketplace version; the service's default is {@code latest}. */
    public abstract Optional<String> version();

    /** The resource id of a Compute Gallery image. Without {@code /versions/...} it means the newest. */
    public abstract Optional<String> id();

    /** The id of an image in a gallery that is shared with you. */
    public abstract Optional<String> sharedGalleryImageId();

    /** The id of an image in a public community gallery. */
    public abstract Optional<String> communityGalleryImageId();

    /** This part as arguments, just as {@link dev.armature.core.WritableResource#toArgs()} has it. */
    public final ImageReferenceArgs toArgs() {
        return asArgs(ImageReferenceArgs.class);
    }

    public Builder toBuilder() {
        return copyInto(builder());
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableImageReferenceResponse.Builder {
        Builder() {}
    }
}
