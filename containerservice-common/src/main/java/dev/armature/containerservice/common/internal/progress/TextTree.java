package dev.armature.containerservice.common.internal.progress;

import dev.armature.containerservice.common.GateProgress;
import dev.armature.containerservice.common.MemberProgress;
import dev.armature.containerservice.common.Progress;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.common.UpdatePhase;
import dev.armature.core.internal.DurationText;
import dev.armature.core.internal.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A run as lines of text. The drawing is ASCII, which every console and log can show. */
public final class TextTree {
    private static final int BAR_LENGTH = 30;
    private static final int WIDEST_COLUMN = 60;

    private record Line(String label, String state, String time, String note) {}

    private final List<Line> lines = new ArrayList<>();
    private final Set<Progress> failures;

    private TextTree(RunProgress run) {
        failures = Set.copyOf(run.failures());
    }

    public static String of(RunProgress run) {
        TextTree tree = new TextTree(run);
        tree.add("", run.stages());
        String note = tree.note(run);
        return run + "\n" + bar(run) + "\n" + (note.isEmpty() ? "" : note + "\n") + tree.table();
    }

    private void add(String indent, List<? extends Progress> parts) {
        for (int i = 0; i < parts.size(); i++) {
            Progress part = parts.get(i);
            boolean last = i == parts.size() - 1;
            String time = part.elapsed().map(DurationText::of).orElse("");
            lines.add(
                    new Line(indent + (last ? "`- " : "+- ") + Words.label(part), Words.state(part), time, note(part)));
            add(indent + (last ? "   " : "|  "), Outline.rowsBeneath(part));
        }
    }

    /** Each level above a failure or a gate repeats its reason, so there it is left out. */
    private String note(Progress part) {
        if (part instanceof GateProgress gate && gate.phase() == UpdatePhase.PENDING) {
            return gate.id().map(id -> Wording.oneLine(id.name())).orElse("");
        }
        boolean repeats = part.phase() == UpdatePhase.FAILED
                ? !failures.contains(part)
                : part.cause().isEmpty();
        return repeats && !(part instanceof MemberProgress)
                ? ""
                : Words.why(part).orElse("");
    }

    private String table() {
        int labels = width(Line::label);
        int states = width(Line::state);
        int times = width(Line::time);
        StringBuilder text = new StringBuilder();
        for (Line line : lines) {
            String row = pad(line.label(), labels) + pad(line.state(), states) + pad(line.time(), times) + line.note();
            text.append(row.stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private int width(Function<Line, String> column) {
        return Math.min(
                WIDEST_COLUMN,
                lines.stream().map(column).mapToInt(String::length).max().orElse(0));
    }

    private static String pad(String cell, int width) {
        return cell + " ".repeat(Math.max(0, width - cell.length()) + 2);
    }

    private static String bar(RunProgress run) {
        Tally tally = new Tally(run.members());
        if (tally.total() == 0) {
            return "[" + ".".repeat(BAR_LENGTH) + "] no members";
        }
        Map<UpdatePhase, Integer> shares = tally.shares(BAR_LENGTH, 1);
        StringBuilder bar = new StringBuilder("[");
        tally.phases().forEach(phase -> bar.append(symbol(phase).repeat(shares.getOrDefault(phase, 0))));
        long done = (long) tally.count(UpdatePhase.COMPLETED) + tally.count(UpdatePhase.SKIPPED);
        return bar + "] " + 100 * done / tally.total() + "%";
    }

    private static String symbol(UpdatePhase phase) {
        return switch (phase) {
            case COMPLETED -> "#";
            case SKIPPED -> "-";
            case FAILED -> "!";
            case STOPPED -> "x";
            case RUNNING, STOPPING -> ">";
            case PENDING -> "~";
            case UNKNOWN -> "?";
            case NOT_STARTED -> ".";
        };
    }
}
