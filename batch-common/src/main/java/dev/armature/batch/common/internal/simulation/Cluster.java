package dev.armature.batch.common.internal.simulation;

import dev.armature.batch.common.internal.simulation.SimulatedNode.Run;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The nodes and the tasks of a simulated pool, and what happens to them between evaluations. */
final class Cluster {
    private record Event(long time, long number, Runnable action) {}

    private static final long HOUR = Duration.ofHours(1).toMillis();

    final NodeGroup dedicated = new NodeGroup();
    final NodeGroup lowPriority = new NodeGroup();
    final LongStream.Builder waits = LongStream.builder();
    long now;
    int readyNodes;
    int running;
    int usedSlots;
    int completed;
    int terminated;
    int requeued;
    int preemptions;
    long lastCompletion;
    double usefulSlotMillis;

    private final Settings settings;
    private final FreeSlots free;
    private final SplittableRandom random;
    private final Deque<Task> toCome;
    private final Deque<Task> queue = new ArrayDeque<>();
    private final List<Task> tooLarge = new ArrayList<>();
    private final PriorityQueue<Event> events =
            new PriorityQueue<>(Comparator.comparingLong(Event::time).thenComparingLong(Event::number));
    private long scheduled;

    Cluster(Settings settings) {
        this.settings = settings;
        free = new FreeSlots(settings);
        random = new SplittableRandom(settings.seed()).split();
        toCome = settings.load().tasks().stream()
                .sorted(Comparator.comparingLong(Task::submitted))
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    int nodes() {
        return dedicated.size() + lowPriority.size();
    }

    int waiting() {
        return queue.size() + tooLarge.size();
    }

    int left() {
        return running + waiting() + toCome.size();
    }

    boolean hasWorkLeft() {
        return running > 0 || !queue.isEmpty() || !toCome.isEmpty();
    }

    /** How long each task that is running, or has yet to, had waited by the end. */
    LongStream openWaits(long end) {
        Stream<SimulatedNode> all = Stream.of(dedicated, lowPriority)
                .flatMap(group -> Stream.concat(group.staying.stream(), group.leaving.keySet().stream()));
        return LongStream.concat(
                all.flatMap(node -> node.runs.stream())
                        .mapToLong(run -> run.began() - run.task().submitted()),
                Stream.concat(queue.stream(), tooLarge.stream()).mapToLong(task -> end - task.submitted()));
    }

    void advanceTo(long time) {
        dispatch();
        for (long next = nextMoment(); next <= time; next = nextMoment()) {
            passTo(next);
            while (!events.isEmpty() && events.element().time() == now) {
                events.remove().action().run();
            }
            while (!toCome.isEmpty() && toCome.element().submitted() == now) {
                Task task = toCome.remove();
                (task.slots() > settings.slotsPerNode() ? tooLarge : queue).add(task);
            }
            dispatch();
        }
        passTo(time);
    }

    private long nextMoment() {
        return Math.min(
                events.isEmpty() ? Long.MAX_VALUE : events.element().time(),
                toCome.isEmpty() ? Long.MAX_VALUE : toCome.element().submitted());
    }

    private void passTo(long time) {
        dedicated.charge(time - now);
        lowPriority.charge(time - now);
        now = time;
    }

    private void dispatch() {
        while (!queue.isEmpty()) {
            Optional<SimulatedNode> node = free.find(queue.element().slots());
            if (node.isEmpty()) {
                return;
            }
            Run run = new Run(queue.remove(), node.get(), now, scheduled);
            run.node().runs.add(run);
            occupy(run, 1);
            at(run.end(), () -> complete(run));
        }
    }

    private void occupy(Run run, int sign) {
        running += sign;
        usedSlots += sign * run.task().slots();
        free.change(run.node(), () -> run.node().usedSlots += sign * run.task().slots());
    }

    private void complete(Run run) {
        SimulatedNode node = run.node();
        if (node.runs.remove(run)) {
            occupy(run, -1);
            completed++;
            lastCompletion = now;
            node.lastTaskEnd = now;
            usefulSlotMillis += (double) run.task().length() * run.task().slots();
            waits.add(run.began() - run.task().submitted());
            releaseIfDone(node);
        }
    }

    void resize(NodeGroup group, int target, String option) {
        group.target = target;
        int wanted = Math.min(target, settings.quota());
        while (group.staying.size() < wanted) {
            if (settings.drainsAreCancelled() && !group.leaving.isEmpty()) {
                SimulatedNode node = group.leaving.keySet().iterator().next();
                group.leaving.remove(node);
                free.change(node, () -> group.staying.add(node));
            } else {
                SimulatedNode node = new SimulatedNode(group);
                group.staying.add(node);
                start(node);
            }
        }
        if (group.staying.size() > wanted) {
            group.staying.stream()
                    .sorted(Comparator.comparingInt(this::reasonToKeep))
                    .limit((long) group.staying.size() - wanted)
                    .toList()
                    .forEach(node -> remove(node, option));
        }
    }

    /** A shrink takes the lowest first, and of equals the oldest. */
    private int reasonToKeep(SimulatedNode node) {
        if (node.group.preempted.contains(node)) {
            return -2;
        }
        if (!settings.idleNodesGoFirst()) {
            return 0;
        }
        return node.isReady ? node.usedSlots : -1;
    }

    private void start(SimulatedNode node) {
        at(now + settings.nodeStartTime().toMillis(), () -> {
            if (node.group.staying.contains(node)) {
                readyNodes++;
                free.change(node, () -> node.isReady = true);
                schedulePreemption(node);
            }
        });
    }

    /** Every moment is as dangerous as the next, so the time until then is exponential. */
    private void schedulePreemption(SimulatedNode node) {
        double perHour = settings.preemptionPercent().orElse(0) / 100;
        if (node.group == lowPriority && perHour > 0) {
            double life = random.nextExponential() / perHour * HOUR;
            if (life < Workload.LONGEST.toMillis()) {
                at(now + 1 + (long) life, () -> preempt(node));
            }
        }
    }

    private void preempt(SimulatedNode node) {
        if (!node.group.has(node)) {
            return;
        }
        preemptions++;
        readyNodes--;
        free.change(node, () -> node.isReady = false);
        killTasks(node, true);
        // Its disk is lost, and with it any data to retain.
        node.lastTaskEnd = Long.MIN_VALUE;
        if (node.group.leaving.remove(node) == null) {
            node.group.preempted.add(node);
            at(now + settings.preemptedTime().toMillis(), () -> {
                if (node.group.preempted.remove(node)) {
                    start(node);
                }
            });
        }
    }

    private void remove(SimulatedNode node, String option) {
        free.change(node, () -> node.group.staying.remove(node));
        node.group.preempted.remove(node);
        node.group.leaving.put(
                node, option.equals("RetainedData") ? settings.dataRetention().toMillis() : 0);
        if (option.equals("Requeue") || option.equals("Terminate")) {
            killTasks(node, option.equals("Requeue"));
        }
        releaseIfDone(node);
    }

    private void killTasks(SimulatedNode node, boolean requeues) {
        for (Run run : node.runs) {
            occupy(run, -1);
            if (requeues) {
                requeued++;
                queue.addFirst(run.task());
            } else {
                terminated++;
                waits.add(run.began() - run.task().submitted());
            }
        }
        node.runs.clear();
    }

    private void releaseIfDone(SimulatedNode node) {
        Long retention = node.group.leaving.get(node);
        if (retention == null || !node.runs.isEmpty()) {
            return;
        }
        if (node.lastTaskEnd + retention > now) {
            at(node.lastTaskEnd + retention, () -> releaseIfDone(node));
        } else {
            node.group.leaving.remove(node);
            readyNodes -= node.isReady ? 1 : 0;
        }
    }

    private void at(long time, Runnable action) {
        events.add(new Event(time, scheduled++, action));
    }
}
