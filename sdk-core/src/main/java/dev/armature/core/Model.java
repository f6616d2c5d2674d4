package dev.armature.core;

import dev.armature.core.internal.Schema;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.json.JsonText.Option;
import dev.armature.core.internal.path.PathLookup;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * A deeply immutable value that reads from and writes to JSON. Models are equal when their fields are.
 *
 * <p>Accessors never return null. Make a model with its class's {@code builder()}, or read one with {@link ArmJson}. Do
 * not subclass it: its protected members are not API.
 */
@Mappable
public abstract class Model {
    Model() {}

    /**
     * The properties that this version does not know, which are written back where they stood. Those from under a
     * resource's {@code properties} are in a nested entry of that name.
     */
    @Value.Default
    public JsonObject additionalProperties() {
        return JsonObject.of(Map.of());
    }

    /** The JSON of the wire, <b>secrets included</b>. For a resource's arguments, that is the request body. */
    public final String toJson() {
        return JsonText.of(this);
    }

    /** {@link #toJson()} on indented lines, <b>secrets included</b>. */
    public final String toPrettyJson() {
        return JsonText.of(this, Option.INDENTED);
    }

    /**
     * {@link #toJson()} for logs. Secrets, protected settings, credentials in URLs, command lines and options, the values of environment
     * settings and the values of unknown properties are masked.
     */
    public final String toRedactedJson() {
        return JsonText.of(this, Option.REDACTED);
    }

    /**
     * The flat, read-only view: accessor names as keys, the address included, and plain JSON values, with each {@link
     * Secret} left wrapped. {@link ArmJson#fromMap} reverses it. There is a {@code properties} entry only to hold
     * unknown properties that stood there.
     */
    public final Map<String, Object> asMap() {
        return FlatView.of(this);
    }

    /**
     * The value that a chain of accessors gives, such as {@code startTask.resourceFiles[0].filePath}, or empty if a step
     * is absent. Names may be in wire spelling or snake_case. A map's key follows a dot, or is quoted: {@code
     * tags["cost.centre"]}. A list's item is picked by its index or by its quoted name, as in {@code
     * metadata['owner']}. A path with {@code [*]}, for every item, gives a list of all that it finds.
     *
     * @throws IllegalArgumentException if the path is malformed, or names a field that the type lacks
     */
    public final Optional<Object> get(String path) {
        return PathLookup.get(this, path, Object.class);
    }

    /**
     * Does as {@link #get(String)}, for a value of the class that its accessor gives. A path with {@code [*]} gives a
     * {@code List}.
     *
     * @throws IllegalArgumentException also if the field is of another class, whether or not it is set
     */
    public final <T> Optional<T> get(String path, Class<T> type) {
        return PathLookup.get(this, path, type);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Model that && getClass() == that.getClass() && Equality.sameFields(this, that));
    }

    @Override
    public final int hashCode() {
        return Equality.hashOfFields(this);
    }

    /** The class's name and the fields, masked as in {@link #toRedactedJson()}. */
    @Override
    public final String toString() {
        return Schema.of(this).name() + JsonText.of(this, Option.REDACTED, Option.WITH_ADDRESS);
    }

    /** Not API. Refuses an additional property that would be written beside a field of the same name. */
    @Value.Check
    protected final void checkAdditionalProperties() {
        if (!additionalProperties().isEmpty()) {
            Schema.of(this).requireUnknown(additionalProperties());
        }
    }

    /** Not API. Gives this model's values to an empty builder of its own class. */
    protected final <B> B copyInto(B builder) {
        BuilderCopy.fill(builder, this);
        return builder;
    }

    /** Not API. The model with the optional collections and free-form values, which builders do not copy, frozen. */
    protected static <M extends Model> M frozen(M model) {
        return Freezer.frozen(model);
    }
}
