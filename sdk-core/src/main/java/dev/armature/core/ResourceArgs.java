package dev.armature.core;

import dev.armature.core.internal.Addresses;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.json.Documents;
import dev.armature.core.internal.path.FieldPath;
import dev.armature.core.internal.path.PathEdit;
import dev.armature.core.internal.planning.SetCheck;
import dev.armature.core.internal.rules.Validator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a resource is made from: the names in its URL, and its request body.
 *
 * @param <R> the resource that these arguments make
 */
public abstract class ResourceArgs<R extends Resource> extends InputArgs {
    /** Not API. */
    protected ResourceArgs() {}

    /** The type of the resource that these arguments make. */
    public final ResourceType resourceType() {
        return Schema.of(this).resourceType();
    }

    /**
     * The id that the resource has, or will have, in a subscription.
     *
     * @throws IllegalStateException if the resource's own name is not set
     * @throws IllegalArgumentException if a name cannot be a segment of a path
     */
    public final ResourceId id(String subscriptionId) {
        return Addresses.id(subscriptionId, this);
    }

    /**
     * Every mistake that can be found offline, errors and warnings alike. The few rules that need the subscription run
     * when the request is made.
     */
    public final List<Violation> validate() {
        return validate(Validation.on());
    }

    /** Does as {@link #validate()}, with only some of the rules. */
    public final List<Violation> validate(Validation validation) {
        return Validator.validate(this, validation);
    }

    /**
     * The mistakes that show only when the arguments of one subscription are seen together, such as a member that is in
     * no stage. Each message starts with its resource. Those of each alone are in {@link #validate()}.
     */
    public static List<Violation> validateTogether(List<? extends ResourceArgs<?>> all, Validation validation) {
        return SetCheck.of(all, validation);
    }

    /**
     * These arguments with a value at a path, which is as for {@link #get}. Missing parents are made, and so is an item
     * that has a new name or the next index.
     *
     * @param value a model, a typed value such as an enum or a {@code Duration}, or a plain one as {@link
     *     ArmJson#fromMap} takes it
     * @throws IllegalArgumentException if the path or the value does not fit, or a new parent lacks a required field
     */
    public ResourceArgs<R> with(String path, Object value) {
        return edited(path, Objects.requireNonNull(value, "value; without(path) removes one"));
    }

    /**
     * These arguments with nothing at a path: a field is unset, and an item or an entry is removed.
     *
     * @throws IllegalArgumentException if the path does not fit, or the field is required
     */
    public ResourceArgs<R> without(String path) {
        return edited(path, null);
    }

    @SuppressWarnings("unchecked") // The result is of this object's own class.
    private ResourceArgs<R> edited(String path, @Nullable Object value) {
        Schema<?> schema = Schema.of(this);
        return (ResourceArgs<R>) new PathEdit(FieldPath.parse(schema, path), value).applyTo(this, schema.type());
    }

    /** Not API. */
    protected static <A extends ResourceArgs<?>> A fromBody(ResourceId id, String body, Class<A> type) {
        return Documents.body(id, body, Schema.of(type));
    }
}
