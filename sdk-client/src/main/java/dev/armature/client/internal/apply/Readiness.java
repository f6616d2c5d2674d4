package dev.armature.client.internal.apply;

import dev.armature.client.internal.compare.Lifecycle;
import dev.armature.core.Resource;
import dev.armature.core.internal.planning.NodeControl;

/** Tells whether a resource has its nodes. */
public final class Readiness {
    private Readiness() {}

    /** Throws if a resize has failed, since no wait would then help. */
    public static boolean hasItsNodes(Resource resource) {
        NodeControl.Status status = Lifecycle.nodesOf(resource).orElseThrow();
        if (status.failure().isPresent()) {
            throw status.failure().get();
        }
        return status.isReady();
    }
}
