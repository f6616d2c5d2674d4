package dev.armature.batch.common.internal.simulation;

import dev.armature.core.internal.DurationText;
import dev.armature.core.internal.Wording;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Draws simulations side by side, on the same scales: for each, its tasks above and its nodes below. */
public final class SimulationChart {
    /** One simulation. */
    public record Panel(String name, String headline, List<String> warnings, List<Moment> moments) {}

    private static final int WIDTH = 960;
    private static final int MARGIN = 24;
    private static final int AXIS = 36;
    private static final int MOST_COLUMNS = 3;
    private static final int PLOT_HEIGHT = 110;
    private static final int LINE = 15;
    private static final int CAPTION_LINES = 2;
    private static final int WARNING_LINES = 4;
    private static final int PANEL_HEIGHT = 2 * PLOT_HEIGHT + (CAPTION_LINES + WARNING_LINES) * LINE + 112;
    private static final double LETTER_WIDTH = 6.2;
    private static final List<Integer> TICK_MINUTES =
            List.of(1, 5, 15, 30, 60, 120, 180, 360, 720, 1440, 2880, 10_080, 40_320, 120_960);

    private static final String INK = "#1c2530";
    private static final String QUIET = "#5b6777";
    private static final String WAITING = "#f0ad2c";
    private static final String RUNNING = "#3aa981";
    private static final String NODES = "#8fb8ee";
    private static final String PREEMPTED = "#e58b94";

    private final StringBuilder svg = new StringBuilder();
    private final int panelWidth;
    private final int plotWidth;
    private final long longest;
    private final long mostTasks;
    private final long mostNodes;

    private SimulationChart(List<Panel> panels, int columns) {
        panelWidth = (WIDTH - MARGIN) / columns - MARGIN;
        plotWidth = panelWidth - AXIS;
        longest = most(panels, Moment::time);
        mostTasks = roundUp(most(panels, SimulationChart::tasks));
        mostNodes = roundUp(most(panels, Moment::nodes));
    }

    public static String of(List<Panel> panels) {
        int columns = Math.max(1, Math.min(MOST_COLUMNS, panels.size()));
        int height = 52 + PANEL_HEIGHT * ((panels.size() + columns - 1) / columns);
        SimulationChart chart = new SimulationChart(panels, columns);
        chart.key(panels.stream().anyMatch(SimulationChart::hasPreemptions));
        for (int i = 0; i < panels.size(); i++) {
            chart.panel(
                    panels.get(i), MARGIN + i % columns * (chart.panelWidth + MARGIN), 62 + i / columns * PANEL_HEIGHT);
        }
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img" \
                font-family="'Segoe UI', Helvetica, Arial, sans-serif" font-size="11">
                <title>Tasks and nodes over time</title>
                <rect x="0.5" y="0.5" width="%3$d" height="%4$d" rx="8" fill="#ffffff" stroke="#d5dbe3"/>
                %5$s</svg>
                """, WIDTH, height, WIDTH - 1, height - 1, chart.svg);
    }

    private void key(boolean withPreempted) {
        List<String> names = List.of("Waiting tasks", "Running tasks", "Nodes", "Target", "Pre-empted nodes");
        List<String> colours = List.of(WAITING, RUNNING, NODES, INK, PREEMPTED);
        for (int i = 0; i < names.size() - (withPreempted ? 0 : 1); i++) {
            int x = MARGIN + 116 * i;
            int thickness = colours.get(i).equals(INK) ? 2 : 10;
            box(x, 24 - thickness / 2, 12, thickness, colours.get(i));
            text(x + 18, 28, QUIET, "", names.get(i));
        }
    }

    private void panel(Panel panel, int left, int top) {
        String name = Wording.shortened(Wording.oneLine(panel.name()), panelWidth / 10);
        text(left, top, INK, " font-size=\"14\" font-weight=\"600\"", name);
        paragraph(left, top + 18, QUIET, panel.headline(), CAPTION_LINES);
        int x = left + AXIS;
        int tasksBase = top + 30 + CAPTION_LINES * LINE + PLOT_HEIGHT;
        int nodesBase = tasksBase + PLOT_HEIGHT + 24;
        grid(x, tasksBase, mostTasks);
        area(x, tasksBase, steps(panel, SimulationChart::tasks, mostTasks), WAITING);
        area(x, tasksBase, steps(panel, Moment::running, mostTasks), RUNNING);
        grid(x, nodesBase, mostNodes);
        if (hasPreemptions(panel)) {
            area(x, nodesBase, steps(panel, Moment::nodes, mostNodes), PREEMPTED);
        }
        area(x, nodesBase, steps(panel, moment -> moment.nodes() - moment.preempted(), mostNodes), NODES);
        path(
                x,
                nodesBase,
                steps(panel, Moment::target, mostNodes),
                "fill=\"none\" stroke=\"" + INK + "\" stroke-width=\"1.2\"");
        long tick = TICK_MINUTES.stream()
                .map(minutes -> minutes * 60_000L)
                .filter(step -> longest / step <= plotWidth / 60)
                .findFirst()
                .orElse(longest);
        for (long time = 0; time <= longest; time += tick) {
            String label = time == 0 ? "0" : DurationText.of(Duration.ofMillis(time));
            text(x + (int) (time * plotWidth / longest), nodesBase + 16, QUIET, " text-anchor=\"middle\"", label);
        }
        paragraph(left, nodesBase + 38, "#bd2230", String.join(" ", panel.warnings()), WARNING_LINES);
    }

    private void grid(int x, int base, long most) {
        for (int half = 0; half <= 2; half++) {
            int y = base - half * PLOT_HEIGHT / 2;
            box(x, y, plotWidth, 1, "#e4e8ee");
            long value = most * half / 2;
            text(
                    x - 6,
                    y + 4,
                    QUIET,
                    " text-anchor=\"end\"",
                    value >= 10_000 ? value / 1_000 + "k" : Long.toString(value));
        }
    }

    /** A line of steps from the plot's origin, with the highest value in each pixel's worth of time. */
    private String steps(Panel panel, ToLongFunction<Moment> value, long most) {
        SortedMap<Long, Long> heights = new TreeMap<>();
        for (Moment moment : panel.moments()) {
            long height = Math.round((double) Math.min(value.applyAsLong(moment), most) * PLOT_HEIGHT / most);
            heights.merge(moment.time() * plotWidth / longest, height, Math::max);
        }
        StringBuilder line = new StringBuilder("M0 0");
        long previous = 0;
        for (Map.Entry<Long, Long> column : heights.entrySet()) {
            if (column.getValue() != previous) {
                line.append("H").append(column.getKey()).append("V").append(-column.getValue());
                previous = column.getValue();
            }
        }
        return line + "H" + heights.lastKey();
    }

    private void area(int x, int base, String steps, String colour) {
        path(x, base, steps + "V0Z", "fill=\"" + colour + "\"");
    }

    private void path(int x, int base, String steps, String paint) {
        svg.append(String.format(
                Locale.ROOT, "<path transform=\"translate(%d %d)\" d=\"%s\" %s/>\n", x, base, steps, paint));
    }

    private void box(int x, int y, int width, int height, String colour) {
        svg.append(String.format(
                Locale.ROOT,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                x,
                y,
                width,
                height,
                colour));
    }

    private void paragraph(int x, int y, String colour, String words, int mostLines) {
        int letters = (int) (panelWidth / LETTER_WIDTH);
        List<String> lines = Pattern.compile("(?m)\\S.{0," + letters + "}(?= |$)|\\S{" + letters + "}")
                .matcher(words)
                .results()
                .map(MatchResult::group)
                .toList();
        for (int i = 0; i < Math.min(lines.size(), mostLines); i++) {
            text(x, y + i * LINE, colour, "", lines.get(i) + (i == mostLines - 1 && i < lines.size() - 1 ? "..." : ""));
        }
    }

    private void text(int x, int y, String colour, String style, String words) {
        svg.append(String.format(
                Locale.ROOT,
                "<text x=\"%d\" y=\"%d\" fill=\"%s\"%s>%s</text>\n",
                x,
                y,
                colour,
                style,
                Wording.markup(words)));
    }

    private static boolean hasPreemptions(Panel panel) {
        return panel.moments().stream().anyMatch(moment -> moment.preempted() > 0);
    }

    private static long tasks(Moment moment) {
        return (long) moment.waiting() + moment.running();
    }

    private static long most(List<Panel> panels, ToLongFunction<Moment> value) {
        return panels.stream()
                .flatMap(panel -> panel.moments().stream())
                .mapToLong(value)
                .reduce(1, Math::max);
    }

    /** A top for an axis whose half is a round number too. */
    private static long roundUp(long value) {
        long step = 2 * (long) Math.pow(10, Math.floor(Math.log10(Math.max(1, value / 4.0))));
        return (value + step - 1) / step * step;
    }
}
