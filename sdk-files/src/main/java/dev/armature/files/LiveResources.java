package dev.armature.files;

import dev.armature.core.ArmRequest;
import dev.armature.core.Page;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.core.WritableResource;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.http.Requests;
import dev.armature.files.internal.KnownType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads live resources when only an id says of which type they are. Each is read at its newest API version. */
public final class LiveResources {
    private static final List<String> LOST_BY_NEWEST_BATCH =
            List.of("certificates", "applicationLicenses", "resourceTags");

    private final Function<ArmRequest<WritableResource<?>>, WritableResource<?>> send;
    private final Function<ArmRequest<Page<WritableResource<?>>>, Stream<WritableResource<?>>> list;

    private LiveResources(
            Function<ArmRequest<WritableResource<?>>, WritableResource<?>> send,
            Function<ArmRequest<Page<WritableResource<?>>>, Stream<WritableResource<?>>> list) {
        this.send = send;
        this.list = list;
    }

    /** Reads through a client, as in {@code LiveResources.using(arm::send, arm::list)}. */
    public static LiveResources using(
            Function<ArmRequest<WritableResource<?>>, WritableResource<?>> send,
            Function<ArmRequest<Page<WritableResource<?>>>, Stream<WritableResource<?>>> list) {
        return new LiveResources(send, list);
    }

    /**
     * A pool, a fleet, or a member, strategy, profile or run.
     *
     * @throws IllegalArgumentException if the id is of anything else
     */
    public WritableResource<?> get(ResourceId id) {
        return send.apply(Requests.get(classOf(typeOf(id).newest()), id));
    }

    /**
     * The arguments that describe a resource, all the pools of a Batch account, or a fleet with its members, strategies and
     * profiles. A fleet's runs are its history, and are left out. A pool that has what the newest API version has removed
     * gets arguments of the older one.
     *
     * @throws IllegalArgumentException if the id is of anything else
     */
    public List<ResourceArgs<?>> describe(ResourceId id) {
        if (id.armType().equalsIgnoreCase(KnownType.ACCOUNT)) {
            Map<ResourceId, WritableResource<?>> pools = new LinkedHashMap<>();
            children(id, KnownType.POOL.newest()).forEach(pool -> pools.put(pool.id(), pool));
            children(id, KnownType.POOL.oldest())
                    .filter(LiveResources::needsOlderVersion)
                    .forEach(pool -> pools.put(pool.id(), pool));
            return arguments(pools.values().stream());
        }
        KnownType type = typeOf(id);
        if (type == KnownType.POOL) {
            WritableResource<?> older = send.apply(Requests.get(classOf(type.oldest()), id));
            return arguments(Stream.of(needsOlderVersion(older) ? older : get(id)));
        }
        List<KnownType> held =
                type == KnownType.FLEET ? List.of(KnownType.MEMBER, KnownType.STRATEGY, KnownType.PROFILE) : List.of();
        return arguments(Stream.concat(
                Stream.of(get(id)), held.stream().flatMap(child -> children(id, child.newest()))));
    }

    private Stream<WritableResource<?>> children(ResourceId parent, Schema<?> version) {
        return list.apply(Requests.list(classOf(version), parent, Map.of()));
    }

    private static boolean needsOlderVersion(WritableResource<?> pool) {
        return LOST_BY_NEWEST_BATCH.stream().anyMatch(pool.asMap()::containsKey);
    }

    private static List<ResourceArgs<?>> arguments(Stream<WritableResource<?>> resources) {
        return resources.<ResourceArgs<?>>map(WritableResource::toArgs).toList();
    }

    private static KnownType typeOf(ResourceId id) {
        return KnownType.named(id.armType())
                .orElseThrow(() -> new IllegalArgumentException(
                        "Expected the id of a pool, a fleet or what a fleet holds, not of a "
                                + Wording.escaped(id.armType())));
    }

    @SuppressWarnings("unchecked") // The requests only give resources, and never take one.
    private static Class<WritableResource<?>> classOf(Schema<?> args) {
        return (Class<WritableResource<?>>) args.resourceClass();
    }
}
