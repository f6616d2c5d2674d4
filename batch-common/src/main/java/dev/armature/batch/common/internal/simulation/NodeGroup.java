package dev.armature.batch.common.internal.simulation;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The dedicated nodes of a pool, or its low-priority ones, oldest first. */
final class NodeGroup {
    final Set<SimulatedNode> staying = new LinkedHashSet<>();

    /** Each with how long it stays after its last task. */
    final Map<SimulatedNode, Long> leaving = new LinkedHashMap<>();

    /** Those of the staying nodes that Azure has taken back for now. They are listed, and cost nothing. */
    final Set<SimulatedNode> preempted = new LinkedHashSet<>();

    int target;
    double nodeMillis;

    int size() {
        return staying.size() + leaving.size();
    }

    boolean has(SimulatedNode node) {
        return staying.contains(node) || leaving.containsKey(node);
    }

    void charge(long millis) {
        nodeMillis += (double) (size() - preempted.size()) * millis;
    }
}
