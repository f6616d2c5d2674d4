package dev.armature.core;

import dev.armature.core.internal.Addresses;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.json.Documents;
import dev.armature.core.internal.rules.Validator;
import java.util.List;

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
        return Validator.validate(this);
    }

    /** Not API. */
    protected static <A extends ResourceArgs<?>> A fromBody(ResourceId id, String body, Class<A> type) {
        return Documents.body(id, body, Schema.of(type));
    }
}
