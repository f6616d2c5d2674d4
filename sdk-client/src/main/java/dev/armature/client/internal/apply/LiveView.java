package dev.armature.client.internal.apply;

import dev.armature.client.ArmClient;
import dev.armature.client.internal.compare.Intent;
import dev.armature.core.ArmRequest;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.ServiceException;
import dev.armature.core.internal.http.Failures;
import dev.armature.core.internal.http.Requests;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What Azure holds at one time. Each resource, and each list, is read once at most. */
final class LiveView {
    /**
     * The resources of one class under one parent.
     *
     * @param apiVersion empty for the class's own
     */
    record Shelf(Class<? extends Resource> type, ResourceId parent, Optional<String> apiVersion) {
        <T> ArmRequest<T> versioned(ArmRequest<T> request) {
            return apiVersion.map(request::withApiVersion).orElse(request);
        }
    }

    /** One resource to read. */
    record Item(Shelf shelf, ResourceId id) {
        static Item of(Intent<?> intent, ResourceId id) {
            return new Item(new Shelf(intent.resourceClass(), id.parent().orElseThrow(), Optional.empty()), id);
        }

        Item at(String apiVersion) {
            return new Item(new Shelf(shelf.type(), shelf.parent(), Optional.of(apiVersion)), id);
        }
    }

    private static final Set<String> ABSENT_PARENT =
            Set.of("ParentResourceNotFound", "ResourceGroupNotFound", "ResourceNotFound");

    private final ArmClient arm;
    private final Map<Shelf, Map<ResourceId, Resource>> lists = new ConcurrentHashMap<>();
    private final Map<Shelf, ServiceException> refusedLists = new ConcurrentHashMap<>();
    private final Map<Item, Optional<Resource>> singles = new ConcurrentHashMap<>();

    LiveView(ArmClient arm) {
        this.arm = arm;
    }

    /** Reads some items and lists side by side. Items that share a list are read by it, or one by one if it is refused. */
    void fetch(Collection<Item> items, Collection<Shelf> shelves) {
        Map<Shelf, Runnable> reads = new LinkedHashMap<>();
        for (Item item : items) {
            reads.merge(item.shelf(), () -> find(item), (first, second) -> () -> list(item.shelf()));
        }
        shelves.forEach(shelf -> reads.put(shelf, () -> list(shelf)));
        SideBySide.run(List.copyOf(reads.values()));
        SideBySide.run(items.stream()
                .filter(item -> !lists.containsKey(item.shelf()) && !singles.containsKey(item))
                .<Runnable>map(item -> () -> find(item))
                .toList());
    }

    <R extends Resource> Optional<R> find(Intent<R> intent, ResourceId id) {
        return find(Item.of(intent, id)).map(intent.resourceClass()::cast);
    }

    Optional<Resource> find(Item item) {
        Map<ResourceId, Resource> listed = lists.get(item.shelf());
        if (listed != null) {
            return Optional.ofNullable(listed.get(item.id()));
        }
        Optional<Resource> found = singles.get(item);
        if (found == null) {
            found = read(item);
            singles.put(item, found);
        }
        return found;
    }

    private Optional<Resource> read(Item item) {
        try {
            return arm.find(item.shelf().versioned(Requests.get(item.shelf().type(), item.id())))
                    .map(Resource.class::cast);
        } catch (ServiceException e) {
            // A cloud that lacks a newer version has nothing that only that version could show.
            if (item.shelf().apiVersion().isPresent() && Failures.isOfApiVersion(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** Empty if the service refuses the list, as it does to one who may read only some of its items. */
    Optional<Collection<Resource>> list(Shelf shelf) {
        if (!lists.containsKey(shelf) && !refusedLists.containsKey(shelf)) {
            Map<ResourceId, Resource> byId = new LinkedHashMap<>();
            try {
                arm.list(shelf.versioned(Requests.list(shelf.type(), shelf.parent(), Map.of())))
                        .forEach(item -> byId.put(item.id(), item));
                lists.put(shelf, byId);
            } catch (ServiceException e) {
                if (e.status() == 404
                        && e.code().filter(ABSENT_PARENT::contains).isPresent()) {
                    lists.put(shelf, Map.of());
                } else if (e.status() / 100 == 4) {
                    refusedLists.put(shelf, e);
                } else {
                    throw e;
                }
            }
        }
        return Optional.ofNullable(lists.get(shelf)).map(Map::values);
    }

    /** Does as {@link #list}, and throws the refusal. */
    List<Resource> requireList(Shelf shelf) {
        return List.copyOf(list(shelf).orElseThrow(() -> refusedLists.get(shelf)));
    }
}
