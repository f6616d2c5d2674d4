package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.counted;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.batch.common.internal.formula.Flaw;
import dev.armature.batch.common.internal.formula.ParsedFormula;
import dev.armature.batch.common.internal.formula.Situations;
import dev.armature.batch.common.internal.formula.Situations.Nodes;
import dev.armature.batch.common.internal.formula.Situations.Shrink;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** A pool's formula: the mistakes in its text, and what it does when it is run. */
final class FormulaRules {
    private static final Rule STRANDS_TASK = warning("autoscale-strands-task");
    private static final Rule KILLS_TASKS = warning("autoscale-kills-tasks").notInPatches();
    private static final Rule IGNORES_SLOTS = warning("autoscale-ignores-slots");

    static final List<Rule> RULES = List.of(STRANDS_TASK, KILLS_TASKS, IGNORES_SLOTS);

    private record Finding(Rule rule, String message) {}

    private record Verdict(String formula, int slots, List<Finding> findings, Nodes underBacklog) {}

    // A pool is validated again for each request and each stand-in, and the pools of a set often share a formula.
    private static final AtomicReferenceArray<@Nullable Verdict> RECENT = new AtomicReferenceArray<>(16);
    private static final int LONGEST_KEPT = 8192;

    private FormulaRules() {}

    /** Reports the findings, and gives the nodes that the formula asks for under a large backlog. */
    static Nodes check(View formula) {
        int slots =
                Math.max(1, formula.report().root().field("taskSlotsPerNode").numberOr(1));
        Verdict verdict = verdictOn(formula.text(), slots);
        verdict.findings().forEach(finding -> formula.report(finding.rule(), finding.message()));
        return verdict.underBacklog();
    }

    private static Verdict verdictOn(String formula, int slots) {
        if (formula.length() > LONGEST_KEPT) {
            return judge(formula, slots);
        }
        int place = Math.floorMod(formula.hashCode() + slots, RECENT.length());
        Verdict verdict = RECENT.get(place);
        if (verdict == null || verdict.slots() != slots || !verdict.formula().equals(formula)) {
            verdict = judge(formula, slots);
            RECENT.set(place, verdict);
        }
        return verdict;
    }

    private static Verdict judge(String text, int slots) {
        ParsedFormula formula = ParsedFormula.of(text);
        List<Finding> findings = new ArrayList<>();
        for (Flaw flaw : formula.flaws()) {
            String place = "Line " + flaw.position().line() + ", column "
                    + flaw.position().column() + ": ";
            findings.add(new Finding(flaw.rule().rule(), place + flaw.message()));
        }
        Situations situations = new Situations(formula, slots);
        Nodes full = situations.underBacklog();
        // A formula that a backlog leaves cold goes by something else, such as the clock.
        if (full.total() > 0) {
            situations.nodesFor(1).ifPresent(forOneTask -> findings.addAll(ofFewTasks(situations, forOneTask)));
            if (!formula.sparesTasks()) {
                situations.killingShrink(full).map(FormulaRules::killsTasks).ifPresent(findings::add);
            }
        }
        return new Verdict(text, slots, List.copyOf(findings), full);
    }

    private static List<Finding> ofFewTasks(Situations situations, long forOneTask) {
        if (forOneTask == 0) {
            return List.of(new Finding(
                    STRANDS_TASK,
                    "With one task waiting in an empty pool, the formula asks for no node, so the task does not start."
                            + " Batch drops a target's fraction: round up with ceil()."));
        }
        // Above its floor, a formula that divides by the slots never adds a node for two tasks in a row.
        long tasks = forOneTask + 2;
        if (situations.slots() > 1
                && asksANodeEach(situations, tasks)
                && asksANodeEach(situations, tasks - 1)
                && (forOneTask == 1 || asksANodeEach(situations, forOneTask))) {
            return List.of(new Finding(
                    IGNORES_SLOTS,
                    "With " + tasks + " tasks waiting, the formula asks for " + tasks + " nodes, but a node has "
                            + situations.slots() + " slots. Divide by $TaskSlotsPerNode."));
        }
        return List.of();
    }

    private static boolean asksANodeEach(Situations situations, long tasks) {
        return situations.nodesFor(tasks).equals(Optional.of(tasks));
    }

    private static Finding killsTasks(Shrink shrink) {
        long lost = (long) Math.max(0, shrink.from().dedicated() - shrink.to().dedicated())
                + Math.max(0, shrink.from().lowPriority() - shrink.to().lowPriority());
        return new Finding(
                KILLS_TASKS,
                "With " + counted(shrink.from().total(), "busy node") + " and no task waiting, the formula removes "
                        + lost
                        + ", and their tasks are "
                        + (shrink.option().equals("Requeue") ? "killed and requeued" : "terminated")
                        + ". Count $PendingTasks, and set $NodeDeallocationOption = taskcompletion.");
    }
}
