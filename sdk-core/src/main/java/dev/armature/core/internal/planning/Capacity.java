package dev.armature.core.internal.planning;

import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import java.util.Optional;

/** The nodes that an account can still get. Immutable. */
public interface Capacity {
    /** As it will be once this resource has lost the nodes that it has now. */
    Capacity without(ResourceId id);

    /** As it will be once these arguments have their nodes. */
    Capacity with(ResourceArgs<?> args);

    /** Why these arguments cannot get their nodes, if they cannot. */
    Optional<String> shortfall(ResourceArgs<?> args);

    /** Whether the quota is known. Where it is not, only the size is checked. */
    boolean knowsQuota();
}
