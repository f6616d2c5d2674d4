package dev.armature.core;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list. It may be empty and still have a next page.
 *
 * @param <T> the type of the items
 */
@Mappable
public final class Page<T> {
    private final List<T> items;
    private final @Nullable String nextLink;

    private Page(List<? extends T> items, @Nullable String nextLink) {
        this.items = List.copyOf(items);
        this.nextLink = nextLink;
    }

    /** A page that is the last if {@code nextLink} is null or empty. */
    public static <T> Page<T> of(List<? extends T> items, @Nullable String nextLink) {
        return new Page<>(items, nextLink == null || nextLink.isEmpty() ? null : nextLink);
    }

    /** The items, in order. */
    public List<T> items() {
        return items;
    }

    /** The URL of the next page, to be used as it is; empty on the last page. */
    public Optional<String> nextLink() {
        return Optional.ofNullable(nextLink);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Page<?> that && items.equals(that.items) && Objects.equals(nextLink, that.nextLink);
    }

    @Override
    public int hashCode() {
        return Objects.hash(items, nextLink);
    }

    /** The items, and whether more follow. The link stays out, because it may be signed. */
    @Override
    public String toString() {
        return "Page" + items + (nextLink == null ? "" : " and more");
    }
}
