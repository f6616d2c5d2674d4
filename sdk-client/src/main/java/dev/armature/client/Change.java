package dev.armature.client;

import dev.armature.client.internal.compare.ShownChange;
import dev.armature.core.JsonReport;
import dev.armature.core.Model;
import dev.armature.core.internal.json.ReportJson;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One difference between a resource and its arguments. It is safe to log, unless its plan is {@linkplain Plan#revealing() revealing}. */
public final class Change implements JsonReport {
    /** What it takes to make a change, from least to most. */
    public enum Effect {
        /** It can be made at any time. */
        IN_PLACE,
        /** It can be made only while the pool has no nodes. */
        NEEDS_EMPTY_POOL,
        /** The resource has to be deleted and made anew. */
        REPLACE
    }

    private final ShownChange found;

    Change(ShownChange found) {
        this.found = found;
    }

    /**
     * Where the change is, as {@link Model#get} takes it. An index counts in the arguments' list or, for an item that is
     * removed, in the resource's.
     */
    public String path() {
        return found.path();
    }

    /** The resource's value, typed as its accessor gives it; empty if it has none. A sensitive one reads {@code ***}. */
    public Optional<Object> before() {
        return found.before();
    }

    /** The arguments' value, like {@link #before()}; empty if it is removed, or goes back to its default. */
    public Optional<Object> after() {
        return found.after();
    }

    /** What it takes to make this change. */
    public Effect effect() {
        return found.effect();
    }

    @Override
    public String toJson() {
        ReportJson json = new ReportJson()
                .put("path", path())
                .put("before", before())
                .put("after", after())
                .put("effect", effect());
        return found.isRevealed() ? json.revealedText() : json.text();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Change that
                && path().equals(that.path())
                && before().equals(that.before())
                && after().equals(that.after())
                && effect() == that.effect();
    }

    @Override
    public int hashCode() {
        return Objects.hash(path(), before(), after(), effect());
    }

    /** One line of a diff. */
    @Override
    public String toString() {
        return found.toString();
    }
}
