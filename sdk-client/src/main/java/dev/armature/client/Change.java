package dev.armature.client;

import dev.armature.core.Model;
import dev.armature.core.internal.Redaction;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One difference between a resource and its arguments. It is safe to log. */
public final class Change {
    /** What it takes to make a change, from least to most. */
    public enum Effect {
        /** It can be made at any time. */
        IN_PLACE,
        /** It can be made only while the pool has no nodes. */
        NEEDS_EMPTY_POOL,
        /** The resource has to be deleted and made anew. */
        REPLACE
    }

    private final String path;
    private final String itemName;
    private final @Nullable Object before;
    private final @Nullable Object after;
    private final Effect effect;

    Change(Spot at, @Nullable Object before, @Nullable Object after) {
        this.path = at.path();
        this.itemName = at.itemName();
        this.before = masked(at, before);
        this.after = masked(at, after);
        this.effect = at.effect();
    }

    private static @Nullable Object masked(Spot at, @Nullable Object value) {
        if (value != null && at.isSensitive()) {
            return Redaction.MASK;
        }
        return value instanceof String text ? Redaction.withoutSignatures(text) : value;
    }

    /**
     * Where the change is, as {@link Model#get} takes it. An index counts in the arguments' list or, for an item that is
     * removed, in the resource's.
     */
    public String path() {
        return path;
    }

    /** The resource's value, typed as its accessor gives it; empty if it has none. A sensitive one reads {@code ***}. */
    public Optional<Object> before() {
        return Optional.ofNullable(before);
    }

    /** The arguments' value, like {@link #before()}; empty if it is removed, or goes back to its default. */
    public Optional<Object> after() {
        return Optional.ofNullable(after);
    }

    /** What it takes to make this change. */
    public Effect effect() {
        return effect;
    }

    /** The name of the innermost list item that the path leads through, or nothing. */
    String itemName() {
        return itemName;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Change that
                && path.equals(that.path)
                && Objects.equals(before, that.before)
                && Objects.equals(after, that.after)
                && effect == that.effect;
    }

    @Override
    public int hashCode() {
        return Objects.hash(path, before, after, effect);
    }

    /** One line of a diff. */
    @Override
    public String toString() {
        return PlanText.of(this);
    }
}
