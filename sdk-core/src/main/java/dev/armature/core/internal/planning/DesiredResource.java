package dev.armature.core.internal.planning;

import dev.armature.core.Desired;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import java.util.List;

/**
 * The one implementation of {@link Desired}.
 *
 * @param masked where a secure value stands in a plain field
 * @param unsupplied where the arguments only stand in for a secret
 * @param ignored what the file cannot express
 */
public record DesiredResource(
        String subscriptionId,
        ResourceArgs<?> args,
        List<String> masked,
        List<String> unsupplied,
        List<String> ignored,
        boolean isOnlyIfAbsent)
        implements Desired {
    @Override
    public ResourceId id() {
        return args.id(subscriptionId);
    }

    /** The arguments may hold secure values in plain fields. */
    @Override
    public String toString() {
        return id().toString();
    }
}
