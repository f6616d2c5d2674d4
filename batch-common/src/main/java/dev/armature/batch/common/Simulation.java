package dev.armature.batch.common;

import dev.armature.batch.common.internal.formula.ParsedFormula;
import dev.armature.batch.common.internal.simulation.Moment;
import dev.armature.batch.common.internal.simulation.Settings;
import dev.armature.batch.common.internal.simulation.SimulatedPool;
import dev.armature.batch.common.internal.simulation.SimulationChart;
import dev.armature.batch.common.internal.simulation.Symptoms;
import dev.armature.batch.common.internal.simulation.Trace;
import dev.armature.core.JsonReport;
import dev.armature.core.internal.DurationText;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.ReportJson;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** What a formula did with a load: what it cost, how long tasks waited, and what went wrong. It is immutable. */
public final class Simulation implements JsonReport {
    private static final double HOUR = Duration.ofHours(1).toMillis();

    private final ParsedFormula formula;
    private final Settings settings;
    private final Trace trace;
    private final boolean neverFinishes;

    /** Whether it is compared with a pool that has other settings. */
    private final boolean poolsDiffer;

    private Simulation(
            ParsedFormula formula, Settings settings, Trace trace, boolean neverFinishes, boolean poolsDiffer) {
        this.formula = formula;
        this.settings = settings;
        this.trace = trace;
        this.neverFinishes = neverFinishes;
        this.poolsDiffer = poolsDiffer;
    }

    static Simulation of(ParsedFormula formula, Settings settings) {
        Trace trace = SimulatedPool.run(formula, settings, settings.duration());
        return new Simulation(formula, settings, trace, settings.duration().isEmpty() && trace.left() > 0, false);
    }

    /**
     * The same simulations, in the same order, with figures that can be compared: each covers the time that the slowest
     * to finish needs. One whose scenario has a duration keeps it. If their slots, fill types or intervals
     * differ, each gets a warning that gives its own.
     */
    public static Map<String, Simulation> overOneSpan(Map<String, Simulation> byName) {
        // A pool that is stuck was watched for days, which is no measure for the others.
        Duration span = byName.values().stream()
                .max(Comparator.comparing((Simulation one) -> !one.isStuck()).thenComparing(Simulation::duration))
                .map(Simulation::duration)
                .orElse(Duration.ZERO);
        boolean poolsDiffer = byName.values().stream()
                        .map(one -> one.settings.poolInWords())
                        .distinct()
                        .count()
                > 1;
        Map<String, Simulation> comparable = new LinkedHashMap<>();
        byName.forEach((name, one) -> comparable.put(name, one.over(span, poolsDiffer)));
        return Collections.unmodifiableMap(comparable);
    }

    private boolean isStuck() {
        return neverFinishes && trace.idleNodes().isEmpty();
    }

    private Simulation over(Duration span, boolean othersDiffer) {
        boolean keepsSpan = settings.duration().isPresent() || duration().equals(span);
        Trace overSpan = keepsSpan ? trace : SimulatedPool.run(formula, settings, Optional.of(span));
        return new Simulation(formula, settings, overSpan, neverFinishes, othersDiffer);
    }

    /** Several simulations in one picture, under their names, on the same scales and {@linkplain #overOneSpan over one span}. */
    public static String toSvg(Map<String, Simulation> byName) {
        return SimulationChart.of(overOneSpan(byName).entrySet().stream()
                .map(named -> new SimulationChart.Panel(
                        named.getKey(),
                        named.getValue().headline(),
                        named.getValue().warnings(),
                        named.getValue().trace.moments()))
                .toList());
    }

    /** The time that the other figures cover. */
    public Duration duration() {
        return Duration.ofMillis(trace.end().time());
    }

    /** The hours of all nodes together, from when each is asked for until it is gone, but not while it is pre-empted. */
    public double nodeHours() {
        return (trace.end().dedicatedMillis() + trace.end().lowPriorityMillis()) / HOUR;
    }

    /** The part of {@link #nodeHours()} that is on low-priority nodes. */
    public double lowPriorityNodeHours() {
        return trace.end().lowPriorityMillis() / HOUR;
    }

    /** What the node-hours cost; empty unless the scenario has prices. */
    public OptionalDouble cost() {
        double cost = (trace.end().dedicatedMillis() * settings.dedicatedPrice()
                        + trace.end().lowPriorityMillis() * settings.lowPriorityPrice())
                / HOUR;
        return Double.isNaN(cost) ? OptionalDouble.empty() : OptionalDouble.of(cost);
    }

    /** The most nodes at any time. */
    public int peakNodes() {
        return trace.moments().stream().mapToInt(Moment::nodes).max().orElse(0);
    }

    /** The share of the slots paid for, 0 to 1, that ran a task to its end. */
    public double slotUse() {
        return nodeHours() == 0 ? 0 : trace.usefulSlotMillis() / HOUR / (nodeHours() * settings.slotsPerNode());
    }

    /** The mean time from a task's submission to its last start, or to the end if it is still waiting. */
    public Duration meanWait() {
        return Duration.ofMillis(trace.waits().mean());
    }

    /** The wait that 95 tasks in 100 do not exceed. */
    public Duration p95Wait() {
        return Duration.ofMillis(trace.waits().p95());
    }

    /** When the last task ends, counted from the start; empty if some never do. */
    public Optional<Duration> finishTime() {
        return unfinishedTasks() > 0 ? Optional.empty() : Optional.of(Duration.ofMillis(trace.lastCompletion()));
    }

    /** The tasks that ran to their end. */
    public int completedTasks() {
        return trace.completed();
    }

    /** How often a shrink or a pre-emption killed a task and queued it again. */
    public int requeuedTasks() {
        return trace.requeued();
    }

    /** How often Azure took a spot node back. */
    public int preemptions() {
        return trace.end().preemptions();
    }

    /** The tasks that did not run to their end, those that a shrink terminated among them. */
    public int unfinishedTasks() {
        return trace.left() + trace.terminated();
    }

    /** The evaluations that failed, each of which left the pool as it was. */
    public int failedEvaluations() {
        return trace.end().failedEvaluations();
    }

    /** Whether the pool still has its peak number of nodes a day after the last task. */
    public boolean neverShrinks() {
        return peakNodes() > 0 && trace.idleNodes().orElse(0) >= peakNodes();
    }

    /** Whether, three times or more, the pool sheds half its nodes and asks for them again within about an hour. */
    public boolean swings() {
        return Symptoms.swings(trace, settings);
    }

    /** What went wrong, in sentences. The wording may change. */
    public List<String> warnings() {
        return Symptoms.of(this, trace, settings, neverFinishes, poolsDiffer);
    }

    /** The tasks, the target and the nodes over time, as an SVG document with no script and no link. */
    public String toSvg() {
        return toSvg(Map.of("Simulation", this));
    }

    /** The figures. Unlike what else is absent, a {@code finishSeconds} that never comes is written, as null. */
    @Override
    public String toJson() {
        return new ReportJson()
                .put("durationSeconds", duration().toSeconds())
                .put("nodeHours", nodeHours())
                .put("lowPriorityNodeHours", lowPriorityNodeHours())
                .put("cost", cost().stream().boxed().findAny())
                .put("peakNodes", peakNodes())
                .put("slotUse", slotUse())
                .put("meanWaitSeconds", meanWait().toMillis() / 1000.0)
                .put("p95WaitSeconds", p95Wait().toMillis() / 1000.0)
                .put("finishSeconds", finishTime().map(Duration::toSeconds).orElse(null))
                .put("completedTasks", completedTasks())
                .put("requeuedTasks", requeuedTasks())
                .put("preemptions", preemptions())
                .put("unfinishedTasks", unfinishedTasks())
                .put("failedEvaluations", failedEvaluations())
                .put("neverShrinks", neverShrinks())
                .put("swings", swings())
                .put("warnings", warnings())
                .text();
    }

    /** The figures on two lines, and then a line for each warning. */
    @Override
    public String toString() {
        String tasks = Wording.counted(completedTasks(), "task") + " done"
                + finishTime().map(time -> " in " + DurationText.of(time)).orElse("")
                + ", " + requeuedTasks() + " requeued, " + unfinishedTasks() + " unfinished; they wait "
                + DurationText.of(meanWait()) + " on average, and 95% at most " + DurationText.of(p95Wait());
        return bill() + " over " + DurationText.of(duration()) + ", at most " + Wording.counted(peakNodes(), "node")
                + ", "
                + Math.round(100 * slotUse()) + "% of slots used"
                + (preemptions() > 0 ? ", " + Wording.counted(preemptions(), "pre-emption") : "") + "\n" + tasks
                + warnings().stream().map(warning -> "\nWarning: " + warning).collect(Collectors.joining());
    }

    private String headline() {
        return bill() + "\nMean wait " + DurationText.of(meanWait()) + ", "
                + finishTime().map(time -> "done in " + DurationText.of(time)).orElse("unfinished")
                + (requeuedTasks() > 0 ? ", " + requeuedTasks() + " requeued" : "");
    }

    private String bill() {
        return String.format(Locale.ROOT, "%,.1f node-hours", nodeHours())
                + (cost().isPresent() ? String.format(Locale.ROOT, " costing %,.2f", cost().getAsDouble()) : "");
    }
}
