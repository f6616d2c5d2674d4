package dev.armature.core;

import dev.armature.core.internal.Schema;
import java.util.Optional;

/** An ARM resource as the service reports it. {@link #toJson()} gives its whole document. */
public abstract class Resource extends OutputType {
    /** Not API. */
    protected Resource() {}

    /** The id, which a fragment of a resource may lack. */
    public abstract Optional<ResourceId> findId();

    /** The name as the document gave it, which a fragment may lack. */
    public abstract Optional<String> findName();

    /** The ARM type as the document gave it, which a fragment may lack. */
    public abstract Optional<String> findType();

    /** The version that was read, for {@code ifMatch}. Its quotes are part of it. */
    public abstract Optional<String> etag();

    /**
     * The id.
     *
     * @throws IllegalStateException if this is a fragment with no id; see {@link #findId()}
     */
    public final ResourceId id() {
        return findId().orElseThrow(() -> lacks("id"));
    }

    /**
     * The name, which is the last segment of the id.
     *
     * @throws IllegalStateException if this is a fragment with neither a name nor an id
     */
    public final String name() {
        return findName().or(() -> findId().map(ResourceId::name)).orElseThrow(() -> lacks("name"));
    }

    /** The ARM type, such as {@code Microsoft.Batch/batchAccounts/pools}. */
    public final String type() {
        return findType().orElseGet(() -> Schema.of(this).resourceType().armType());
    }

    private IllegalStateException lacks(String field) {
        return new IllegalStateException("This " + Schema.of(this).name() + " has no " + field
                + ": it was read from a fragment of a resource, or built without one. findId() tells in advance");
    }
}
