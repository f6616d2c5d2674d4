package dev.armature.batch.common.internal.simulation;

import dev.armature.batch.common.internal.formula.Decision;
import dev.armature.batch.common.internal.formula.ParsedFormula;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.LongStream;

/** Steps a formula over the samples that a load produces, and resizes the pool as it says. */
public final class SimulatedPool {
    // A formula may wait for a day of the week.
    private static final long PATIENCE = Duration.ofDays(8).toMillis();
    private static final long COOL_DOWN = Duration.ofDays(1).toMillis();

    private final ParsedFormula formula;
    private final Settings settings;
    private final Optional<Duration> span;
    private final Cluster pool;
    private final SampleLog samples;
    private final List<Moment> moments = new ArrayList<>();
    private long nextEvaluation;
    private int failedEvaluations;
    private Optional<String> firstFailure = Optional.empty();

    private SimulatedPool(ParsedFormula formula, Settings settings, Optional<Duration> span) {
        this.formula = formula;
        this.settings = settings;
        this.span = span;
        pool = new Cluster(settings);
        samples = new SampleLog(settings);
    }

    /** With no span, it ends once the tasks have and the pool has shrunk. */
    public static Trace run(ParsedFormula formula, Settings settings, Optional<Duration> span) {
        return new SimulatedPool(formula, settings, span).run();
    }

    private Trace run() {
        long limit = span.orElse(Workload.LONGEST).toMillis();
        List<Task> tasks = settings.load().tasks();
        long lastSubmission = tasks.stream().mapToLong(Task::submitted).max().orElse(0);
        long patience = PATIENCE + tasks.stream().mapToLong(Task::length).max().orElse(0);
        stepTo(0);
        while (pool.now < limit
                && pool.hasWorkLeft()
                && (span.isPresent() || pool.now < Math.max(lastSubmission, pool.lastCompletion) + patience)) {
            stepTo(Math.min(limit, pool.now + SampleLog.PERIOD));
        }
        OptionalInt idleNodes = pool.hasWorkLeft() ? OptionalInt.empty() : OptionalInt.of(coolDown(limit));
        long end = moments.get(moments.size() - 1).time();
        return new Trace(
                List.copyOf(moments),
                Waits.of(LongStream.concat(pool.waits.build(), pool.openWaits(end))),
                pool.completed,
                pool.terminated,
                pool.left(),
                pool.requeued,
                pool.lastCompletion,
                pool.usefulSlotMillis,
                idleNodes,
                firstFailure);
    }

    /** Goes on after the last task, and gives the fewest nodes that the pool then has. */
    private int coolDown(long limit) {
        int idleFrom = moments.size() - 1;
        long watched = pool.now + Math.max(COOL_DOWN, 2 * settings.interval().toMillis());
        while (span.isPresent() && pool.now < limit) {
            stepTo(Math.min(limit, pool.now + SampleLog.PERIOD));
        }
        int counted = moments.size() - 1;
        int smallest = idleFrom;
        for (int i = idleFrom;
                moments.get(smallest).nodes() > 0 && (i <= counted || pool.now < watched || isRetaining());
                i++) {
            if (i == moments.size()) {
                stepTo(pool.now + SampleLog.PERIOD);
            }
            smallest = moments.get(i).nodes() < moments.get(smallest).nodes() ? i : smallest;
        }
        int idleNodes = moments.get(smallest).nodes();
        moments.subList((span.isPresent() ? counted : smallest) + 1, moments.size())
                .clear();
        return idleNodes;
    }

    private boolean isRetaining() {
        return pool.nodes() > pool.dedicated.target + (long) pool.lowPriority.target
                && pool.now <= pool.lastCompletion + settings.dataRetention().toMillis();
    }

    private void stepTo(long time) {
        while (nextEvaluation < time) {
            evaluate();
        }
        pool.advanceTo(time);
        // There is no sample at the moment when autoscale is switched on.
        if (time > 0) {
            samples.take(pool);
        }
        if (nextEvaluation == time) {
            evaluate();
        }
        long target = pool.dedicated.target + (long) pool.lowPriority.target;
        moments.add(new Moment(
                time,
                pool.waiting(),
                pool.running,
                pool.nodes(),
                pool.lowPriority.preempted.size(),
                target,
                pool.dedicated.nodeMillis,
                pool.lowPriority.nodeMillis,
                failedEvaluations,
                pool.preemptions));
    }

    private void evaluate() {
        pool.advanceTo(nextEvaluation);
        Decision decision = formula.runForTargets(samples.readings(pool));
        if (decision.problem().isPresent()) {
            failedEvaluations++;
            firstFailure = firstFailure.or(() -> Optional.of(decision.toString()));
        } else {
            pool.resize(pool.dedicated, decision.dedicated(), decision.option());
            pool.resize(pool.lowPriority, decision.lowPriority(), decision.option());
            pool.advanceTo(nextEvaluation);
        }
        nextEvaluation += settings.interval().toMillis();
    }
}
