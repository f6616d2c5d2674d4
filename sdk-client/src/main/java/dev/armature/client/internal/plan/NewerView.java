package dev.armature.client.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.armature.client.internal.compare.Intent;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.core.Resource;
import dev.armature.core.internal.Property;
import dev.armature.core.internal.Schema;
import dev.armature.core.internal.json.JsonText;
import dev.armature.core.internal.planning.NewestVersion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A resource with the settings that only its service's newest API version shows, as unknown properties.
 *
 * @param settings the keys that lead to each of those
 */
public record NewerView<R extends Resource>(R whole, List<List<String>> settings) {
    /** Empty if the newest version shows no more, or if the resource changed between the two reads. */
    public static <R extends Resource> Optional<NewerView<R>> of(Intent<R> intent, R atNewest) {
        R own = intent.existing();
        if (!own.etag().equals(atNewest.etag())) {
            return Optional.empty();
        }
        Overlay overlay = new Overlay(intent.lifecycle().newest(), new ArrayList<>());
        Object whole = overlay.of(JsonObject.parse(own.toJson()), JsonObject.parse(atNewest.toJson()), List.of());
        if (overlay.added().isEmpty()) {
            return Optional.empty();
        }
        R read = ArmJson.read(JsonText.of(requireNonNull(whole)), intent.resourceClass());
        return Optional.of(new NewerView<>(read, List.copyOf(overlay.added())));
    }

    /** The paths of the settings that lie in these fields of the resource, or in any if that is null. */
    List<String> pathsIn(@Nullable Set<Property> fields) {
        return settings.stream()
                .map(keys -> keys.get(0).equals(Schema.WRAPPER) ? keys.subList(1, keys.size()) : keys)
                .filter(keys -> fields == null
                        || fields.stream().anyMatch(field -> field.wireName().equals(keys.get(0))))
                .map(keys -> String.join(".", keys))
                .distinct()
                .toList();
    }

    /** Adds to one tree of JSON the settings that only another has. */
    private record Overlay(NewestVersion version, List<List<String>> added) {
        @Nullable
        Object of(@Nullable Object own, @Nullable Object newer, List<String> keys) {
            if (newer instanceof JsonObject members && (own == null || own instanceof JsonObject)) {
                return members((JsonObject) own, members, keys);
            }
            if (own instanceof List<?> items && newer instanceof List<?> others && items.size() == others.size()) {
                return IntStream.range(0, items.size())
                        .mapToObj(i -> of(items.get(i), others.get(i), keys))
                        .toList();
            }
            if (own != null || newer == null || newer.equals(List.of()) || !version.isSetting(keys)) {
                return own;
            }
            added.add(keys);
            return newer;
        }

        private @Nullable Object members(@Nullable JsonObject own, JsonObject newer, List<String> keys) {
            Map<String, @Nullable Object> merged = new LinkedHashMap<>(own == null ? Map.of() : own);
            newer.forEach((key, value) -> {
                List<String> path = Stream.concat(keys.stream(), Stream.of(key)).toList();
                Object member = of(merged.get(key), value, path);
                if (member != null) {
                    merged.put(key, member);
                }
            });
            return own == null && merged.isEmpty() ? null : merged;
        }
    }
}
