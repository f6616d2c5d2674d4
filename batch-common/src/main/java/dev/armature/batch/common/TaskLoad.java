package dev.armature.batch.common;

import dev.armature.batch.common.internal.simulation.Task;
import dev.armature.batch.common.internal.simulation.TaskLists;
import dev.armature.batch.common.internal.simulation.Workload;
import dev.armature.core.JsonReadException;
import dev.armature.core.internal.json.Source;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Tasks for a {@link Scenario}, each with a time of submission, a length and slots. It is immutable, and holds up to
 * 2,000,000 tasks over 366 days; a value out of range gets an {@link IllegalArgumentException}.
 */
public final class TaskLoad {
    final Workload workload;

    private TaskLoad(Workload workload) {
        this.workload = workload;
    }

    /** Tasks of one length, all submitted at the start. */
    public static TaskLoad burst(int tasks, Duration length) {
        return spaced(tasks, 0, length);
    }

    /** Tasks of one length, submitted at an even rate from the start and for a time. */
    public static TaskLoad steady(double tasksPerHour, Duration length, Duration during) {
        double gap = Duration.ofHours(1).toMillis() / tasksPerHour;
        return spaced(Math.ceil(Workload.millis(during, "during") / gap), gap, length);
    }

    /**
     * The tasks in the JSON of {@code az batch task list}, as they were submitted and as long as they ran. One that has
     * not ended gets the median length of those that have.
     *
     * @throws JsonReadException if the text is something else, or no task has ended
     */
    public static TaskLoad fromTaskList(String json) {
        return new TaskLoad(TaskLists.read(Source.of(json)));
    }

    /** Does as {@link #fromTaskList(String)} with a file. */
    public static TaskLoad fromTaskList(Path file) {
        return new TaskLoad(TaskLists.read(Source.of(file)));
    }

    private static TaskLoad spaced(double count, double gap, Duration length) {
        Workload.requireFewEnough(count);
        long millis = Workload.millis(length, "length");
        List<Task> tasks = IntStream.range(0, (int) count)
                .mapToObj(i -> new Task((long) (i * gap), millis, 1))
                .toList();
        return new TaskLoad(new Workload(tasks, Optional.empty(), 0));
    }

    /** The same tasks, each submitted this much later. */
    public TaskLoad after(Duration delay) {
        long millis = Workload.millis(delay, "delay");
        return new TaskLoad(workload.each(task -> task.after(millis)));
    }

    /** The same tasks, each needing this many of a node's slots. */
    public TaskLoad withSlots(int slots) {
        if (slots < 1) {
            throw new IllegalArgumentException("slots must be at least 1, not " + slots);
        }
        return new TaskLoad(workload.each(task -> new Task(task.submitted(), task.length(), slots)));
    }

    /** These tasks and those. Two recorded loads keep their real times; otherwise both start at the same moment. */
    public TaskLoad plus(TaskLoad other) {
        return new TaskLoad(workload.plus(other.workload));
    }

    /** The number of tasks. */
    public int size() {
        return workload.tasks().size();
    }

    @Override
    public String toString() {
        return size() + " tasks";
    }
}
