package dev.armature.batch.common.internal.rollout;

import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.common.internal.formula.ParsedFormula;
import dev.armature.batch.common.internal.formula.Setting;
import dev.armature.core.ResourceArgs;
import dev.armature.core.internal.rules.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A number of nodes, or of their cores, of each kind. */
record Nodes(long dedicated, long lowPriority) {
    static final Nodes NONE = new Nodes(0, 0);

    static Nodes current(PoolHealth health) {
        return new Nodes(health.currentDedicatedNodes(), health.currentLowPriorityNodes());
    }

    static Nodes target(PoolHealth health) {
        return new Nodes(health.targetDedicatedNodes(), health.targetLowPriorityNodes());
    }

    /** Those that a pool has, or that are on their way. */
    static Nodes held(PoolHealth health) {
        Nodes current = current(health);
        return health.state() == PoolHealth.State.RESIZING ? current.atLeast(target(health)) : current;
    }

    /** The fixed scale of some arguments; none if a formula scales them. */
    static Nodes fixedIn(ResourceArgs<?> args) {
        View fixed = View.of(args).field(PoolNodes.FIXED);
        return new Nodes(
                fixed.field("targetDedicatedNodes").numberOr(0),
                fixed.field("targetLowPriorityNodes").numberOr(0));
    }

    /** One node of each kind that a formula may ask for, dedicated first. */
    static List<Nodes> singlesOf(String formula) {
        ParsedFormula parsed = ParsedFormula.of(formula);
        List<Nodes> singles = new ArrayList<>();
        if (parsed.sets(Setting.DEDICATED)) {
            singles.add(new Nodes(1, 0));
        }
        if (parsed.sets(Setting.LOW_PRIORITY)) {
            singles.add(new Nodes(0, 1));
        }
        return singles;
    }

    long total() {
        return dedicated + lowPriority;
    }

    Nodes plus(Nodes other) {
        return new Nodes(dedicated + other.dedicated, lowPriority + other.lowPriority);
    }

    Nodes atLeast(Nodes other) {
        return plus(other.beyond(this));
    }

    Nodes times(long factor) {
        return new Nodes(dedicated * factor, lowPriority * factor);
    }

    /** What this has more than the other, kind by kind. */
    Nodes beyond(Nodes other) {
        return new Nodes(Math.max(0, dedicated - other.dedicated), Math.max(0, lowPriority - other.lowPriority));
    }

    /** The value of {@code scaleSettings} that asks for these. */
    Map<String, Object> asScale() {
        return Map.of("fixedScale", Map.of("targetDedicatedNodes", dedicated, "targetLowPriorityNodes", lowPriority));
    }
}
