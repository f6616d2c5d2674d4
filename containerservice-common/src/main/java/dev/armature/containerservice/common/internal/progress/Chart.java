package dev.armature.containerservice.common.internal.progress;

import static dev.armature.containerservice.common.internal.progress.Timeline.LEFT;
import static dev.armature.containerservice.common.internal.progress.Timeline.RIGHT;

import dev.armature.containerservice.common.GateProgress;
import dev.armature.containerservice.common.GroupProgress;
import dev.armature.containerservice.common.MemberProgress;
import dev.armature.containerservice.common.Progress;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.common.StageProgress;
import dev.armature.containerservice.common.UpdatePhase;
import dev.armature.containerservice.common.WaitProgress;
import dev.armature.containerservice.common.internal.progress.Canvas.Box;
import dev.armature.containerservice.common.internal.progress.Canvas.Font;
import dev.armature.core.internal.DurationText;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rows of a timeline: on each a name, bars against time, a state and a figure. */
final class Chart {
    static final int PLOT_LEFT = 236;

    private static final int PLOT_RIGHT = 756;
    private static final int STATE_LEFT = 776;
    private static final int MOST_MEMBER_ROWS = 40;
    private static final int STAGE_HEIGHT = 26;
    private static final int TALLEST_GROUP = 60;
    private static final int THINNEST_LANE = 3;
    private static final int INDENT = 14;
    private static final double THINNEST_BAR = 3;
    private static final Set<UpdatePhase> DRAWN_APART =
            Set.of(UpdatePhase.COMPLETED, UpdatePhase.PENDING, UpdatePhase.FAILED);

    // The grid lies between these two layers, and its length is known last.
    private final Canvas bands = new Canvas();
    private final Canvas rows = new Canvas();
    private final Optional<TimeScale> scale;
    private final boolean rowPerMember;
    private final int rowHeight;
    private int y;

    private Chart(RunProgress run, int top) {
        List<Progress> parts = new ArrayList<>(run.members());
        parts.add(run);
        for (StageProgress stage : run.stages()) {
            parts.add(stage);
            parts.addAll(stage.groups());
            parts.addAll(stage.gates());
            stage.groups().forEach(group -> parts.addAll(group.gates()));
            stage.afterStageWait().ifPresent(parts::add);
        }
        scale = TimeScale.covering(parts, PLOT_LEFT, PLOT_RIGHT - PLOT_LEFT);
        rowPerMember = run.members().size() <= MOST_MEMBER_ROWS;
        rowHeight = rowPerMember ? 22 : 19;
        y = scale.isPresent() ? top + 16 : top;
    }

    /** Draws the chart from this height down, and returns where it ends. */
    static int draw(Canvas canvas, RunProgress run, int top) {
        Chart chart = new Chart(run, top);
        run.stages().forEach(chart::stage);
        canvas.add(chart.bands);
        chart.scale.ifPresent(scale -> chart.axis(canvas, scale, top));
        canvas.add(chart.rows);
        return chart.y;
    }

    private void axis(Canvas canvas, TimeScale time, int top) {
        canvas.text(LEFT, top + 4, Palette.SMALL, "From " + Words.minute(time.origin()));
        for (Duration tick : time.ticks()) {
            double x = time.x(time.origin().plus(tick));
            canvas.textAround(x, top + 4, Palette.SMALL, tick.isZero() ? "0" : DurationText.of(tick));
            canvas.rect(new Box(Math.round(x), top + 13, 1, y - top - 13), 0, Palette.GRID);
        }
    }

    private void stage(StageProgress stage) {
        bands.rect(new Box(LEFT, y, RIGHT - LEFT, STAGE_HEIGHT), 4, Palette.BAND);
        double middle = y + STAGE_HEIGHT / 2.0;
        captions(stage, 0, Palette.STRONG, middle, elapsed(stage));
        bar(stage, middle, 4, Palette.SPAN);
        y += STAGE_HEIGHT + 3;
        Outline.rowsBeneath(stage).forEach(part -> row(part, 1));
        y += 5;
    }

    private void row(Progress part, int depth) {
        if (part instanceof GroupProgress group && !rowPerMember) {
            groupInOneRow(group);
            group.gates().forEach(gate -> row(gate, depth + 1));
            return;
        }
        double middle = nextRow();
        captions(part, depth, part instanceof MemberProgress ? Palette.PLAIN : Palette.QUIET, middle, elapsed(part));
        int height = rowPerMember ? 14 : 11;
        if (part instanceof GroupProgress) {
            bar(part, middle, 2, Palette.SPAN);
            Outline.rowsBeneath(part).forEach(inner -> row(inner, depth + 1));
        } else if (part instanceof GateProgress) {
            bar(part, middle, 4, Palette.fill(UpdatePhase.PENDING));
            box(part, middle, 4)
                    .ifPresent(box -> rows.diamond(box.x() + box.width(), middle, Palette.ink(part.phase())));
        } else {
            bar(part, middle, height, part instanceof WaitProgress ? Palette.WAIT : Palette.fill(part.phase()));
        }
    }

    /** Members that went side by side get a lane each, and in a lane they fit end to end. */
    private void groupInOneRow(GroupProgress group) {
        List<List<MemberProgress>> lanes = Lanes.of(group);
        int pitch = lanes.size() == 1 ? 12 : Math.max(THINNEST_LANE, Math.min(6, TALLEST_GROUP / lanes.size()));
        int height = rowHeight + lanes.size() * pitch - 12;
        double middle = y + height / 2.0;
        y += height;
        Tally tally = new Tally(group.members());
        captions(group, 1, Palette.PLAIN, middle, tally.count(UpdatePhase.COMPLETED) + " of " + tally.total());
        double first = middle - (lanes.size() - 1) * pitch / 2.0;
        for (int i = 0; i < lanes.size(); i++) {
            lane(lanes.get(i), first + i * pitch, pitch - 1);
        }
        // A pending member overlaps those that go ahead of it, so it runs beneath them.
        in(group.members(), UpdatePhase.PENDING)
                .forEach(member -> bar(member, y - 2.5, 3, Palette.fill(member.phase())));
        for (int i = 0; i < lanes.size(); i++) {
            for (MemberProgress member : in(lanes.get(i), UpdatePhase.FAILED)) {
                String fill = Palette.fill(member.phase());
                bar(member, first + i * pitch, pitch - 1, fill);
                box(member, first + i * pitch, pitch - 1)
                        .ifPresent(box -> rows.pointer(box.x() + box.width() / 2, box.y() + 1, fill));
            }
        }
    }

    /** Whatever is not completed lies on top, where it shows. */
    private void lane(List<MemberProgress> members, double middle, int height) {
        List<MemberProgress> completed = in(members, UpdatePhase.COMPLETED);
        for (int i = 0; i < completed.size(); i++) {
            bar(
                    completed.get(i),
                    middle,
                    height,
                    i % 2 == 0 ? Palette.fill(UpdatePhase.COMPLETED) : Palette.NEXT_COMPLETED);
        }
        members.stream()
                .filter(member -> !DRAWN_APART.contains(member.phase()))
                .forEach(member -> bar(member, middle, height, Palette.fill(member.phase())));
    }

    /** Moves down a row, and returns the middle of the row that it passed. */
    private double nextRow() {
        y += rowHeight;
        return y - rowHeight / 2.0;
    }

    private void captions(Progress part, int depth, Font font, double middle, String figure) {
        int x = LEFT + 8 + depth * INDENT;
        rows.text(x, middle, font, font.fitName(Words.label(part), PLOT_LEFT - x - 10));
        Font state = Palette.SMALL.in(Palette.ink(part.phase()));
        rows.text(STATE_LEFT, middle, state, state.fit(Words.state(part), 76));
        if (!figure.isEmpty()) {
            rows.textEndingAt(RIGHT - 8, middle, Palette.SMALL, figure);
        }
    }

    private void bar(Progress part, double middle, int height, String fill) {
        String tip =
                part + part.elapsed().map(time -> ", " + DurationText.of(time)).orElse("");
        box(part, middle, height)
                .ifPresent(box -> rows.rect(box, rowPerMember || !(part instanceof MemberProgress) ? 2 : 0, fill, tip));
    }

    private Optional<Box> box(Progress part, double middle, int height) {
        if (scale.isEmpty() || part.startTime().isEmpty()) {
            return Optional.empty();
        }
        Instant start = part.startTime().get();
        double left = scale.get().x(start);
        double length = scale.get().x(TimeScale.end(part).orElse(start)) - left;
        return Optional.of(new Box(left, middle - height / 2.0, Math.max(length, THINNEST_BAR), height));
    }

    private static List<MemberProgress> in(List<MemberProgress> members, UpdatePhase phase) {
        return members.stream().filter(member -> member.phase() == phase).toList();
    }

    private static String elapsed(Progress part) {
        return part.elapsed().map(DurationText::of).orElse("");
    }
}
