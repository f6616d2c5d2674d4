package dev.armature.client.internal.plan;

import java.util.Comparator;

/**
 * When a plan has its turn in a set. Parents go first. Pools that lose nodes go before those that ask for some, so that
 * the quota is free by then.
 *
 * @param depth how far down the tree of resources it is
 */
public record Turn(Stage stage, int depth, boolean isAfterSiblings) implements Comparable<Turn> {
    /** The stages, in order. */
    public enum Stage {
        LEAVES_NODES_ALONE,
        SHRINKS,
        /** Gives up one kind of node for the other. */
        SWAPS,
        EMPTIES,
        ASKS_FOR_NODES
    }

    private static final Comparator<Turn> ORDER =
            Comparator.comparing(Turn::stage).thenComparingInt(Turn::depth).thenComparing(Turn::isAfterSiblings);

    /** The order in which plans are listed. */
    public static final Comparator<ResourcePlan<?>> PARENTS_FIRST = Comparator.comparingInt(Turn::depthOf)
            .thenComparing(plan -> plan.intent().lifecycle().comesAfterSiblings());

    public static Turn of(ResourcePlan<?> plan) {
        return new Turn(
                stageOf(plan.nodes()), depthOf(plan), plan.intent().lifecycle().comesAfterSiblings());
    }

    private static int depthOf(ResourcePlan<?> plan) {
        return plan.intent().schema().address().size();
    }

    private static Stage stageOf(NodeChange<?> nodes) {
        if (!nodes.takesNodesAway()) {
            return nodes.asksForNodes() ? Stage.ASKS_FOR_NODES : Stage.LEAVES_NODES_ALONE;
        }
        if (!nodes.asksForNodes()) {
            return Stage.SHRINKS;
        }
        return nodes.shrinks() && !nodes.empties() ? Stage.SWAPS : Stage.EMPTIES;
    }

    /** Whatever takes nodes away goes one pool at a time. */
    public boolean isTakenAlone() {
        return stage == Stage.SHRINKS || stage == Stage.SWAPS || stage == Stage.EMPTIES;
    }

    @Override
    public int compareTo(Turn other) {
        return ORDER.compare(this, other);
    }
}
