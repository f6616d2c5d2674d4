package dev.armature.pulumi;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Model;
import dev.armature.core.ResourceArgs;
import dev.armature.core.internal.Schema;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Arguments that are known, and the links that go into them, which may not be. */
record LinkedArgs(ResourceArgs<?> base, List<Link> links) {
    static final Predicate<Link> UNKNOWN = link -> !link.output().isKnown();

    /** The arguments with the links' values in place, and stand-ins for those that are unknown. */
    ResourceArgs<?> merged() {
        return merged(UNKNOWN, 0);
    }

    /** The arguments with the links' values in place, and one round's stand-ins for those that are hidden. */
    ResourceArgs<?> merged(Predicate<Link> hidden, int round) {
        if (links.isEmpty()) {
            return base;
        }
        Map<String, ? extends @Nullable Object> flat = base.asMap();
        for (Link link : links) {
            flat = link.path().setIn(flat, hidden.test(link) ? StandIns.at(link.path(), round) : link.flatValue());
        }
        return (ResourceArgs<?>) read(flat);
    }

    private Model read(Map<String, ? extends @Nullable Object> flat) {
        try {
            return ArmJson.fromMap(flat, Schema.of(base).type());
        } catch (JsonReadException e) {
            for (Link link : links) {
                // The reader may quote the value.
                if (link.output().isSecret()
                        && InputPath.isWithin(e.path(), link.path().text())) {
                    throw link.path().invalid("the secret value is not of this input's type");
                }
            }
            throw e;
        }
    }
}
