package dev.armature.cli;

import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.common.StateChange;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.containerservice.v20260601.UpdateRuns;
import dev.armature.core.ResourceId;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows a run to its end: first the whole tree, and then a line for each change. */
final class RunWatch {
    private static final Duration LONGEST = Duration.ofDays(30);
    private static final int MOST_LINES = 40;

    private final BaseCommand command;
    private final Connection connection;
    private final OutputFormat format;
    private @Nullable RunProgress shown;

    RunWatch(BaseCommand command, Connection connection, OutputFormat format) {
        this.command = command;
        this.connection = connection;
        this.format = format;
    }

    static String whole(RunProgress progress, OutputFormat format) {
        String text = switch (format) {
            case TEXT -> progress.toText();
            case JSON -> progress.toJson();
            case MARKDOWN -> progress.toMarkdown(MOST_LINES);
        };
        return text.stripTrailing();
    }

    /** Says why, if the run ends and does not succeed. */
    RunProgress until(ResourceId id, Predicate<UpdateRun> isOver) {
        UpdateRun last;
        try (ProgressLines lines = command.progress()) {
            last = connection
                    .client()
                    .waitUntil(UpdateRuns.get(id), isOver, LONGEST, run -> lines.above(() -> show(id, run.progress())));
        }
        RunProgress progress = last.progress();
        progress.shortfall().ifPresent(command::tell);
        return progress;
    }

    private void show(ResourceId id, RunProgress now) {
        List<StateChange> changes = shown == null ? List.of() : now.changesSince(shown);
        if (shown == null || (format != OutputFormat.TEXT && !changes.isEmpty())) {
            command.print(whole(now, format));
        } else if (!changes.isEmpty()) {
            changes.forEach(change -> command.print(change.time().truncatedTo(ChronoUnit.SECONDS) + " " + change));
            command.print(now);
        }
        if (!now.pendingGates().isEmpty()
                && (shown == null || shown.pendingGates().isEmpty())) {
            command.tell("To open a gate, in another terminal: " + connection.command("run", "approve", id.toString()));
        }
        shown = now;
    }
}
