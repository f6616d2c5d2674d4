package dev.armature.files.internal.bind;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Secret;
import dev.armature.core.WritableResource;
import dev.armature.core.internal.Schema;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes from what ARM answered the part that a request can have. */
final class WritablePart {
    private WritablePart() {}

    /** A body without its address, on the lines of the response. */
    static Element of(Element response, Schema<?> args) {
        try {
            var resource = (WritableResource<?>) ArmJson.fromMap(response.plainMembers(), args.resourceClass());
            Map<String, @Nullable Object> flat =
                    new LinkedHashMap<>(resource.toArgs().asMap());
            args.address().forEach(name -> flat.remove(name.name()));
            return onLinesOf(response, flat);
        } catch (JsonReadException | IllegalStateException e) {
            throw new InvalidValueException(String.valueOf(e.getMessage()));
        }
    }

    private static Element onLinesOf(Element source, @Nullable Object value) {
        if (value instanceof Secret secret) {
            return source.replacedBy(secret.isKnown() ? secret.reveal() : Map.of());
        } else if (value instanceof Map<?, ?> map) {
            Map<String, Element> members = new LinkedHashMap<>();
            map.forEach((key, member) -> {
                String name = (String) key;
                Element written = source.get(name).or(source.get(Schema.WRAPPER).get(name));
                members.put(name, onLinesOf(written, member));
            });
            return source.replacedBy(members);
        } else if (value instanceof List<?> list) {
            List<Element> written = source.isList() ? source.items() : List.of();
            return source.replacedBy(IntStream.range(0, list.size())
                    .mapToObj(i -> onLinesOf(i < written.size() ? written.get(i) : Element.NULL, list.get(i)))
                    .toList());
        }
        return source.replacedBy(value);
    }
}
