package dev.armature.client.internal.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Shows how one text of statements becomes another. */
final class LineDiff {
    // The table of common lines grows with the square. No formula that the service takes comes near this.
    private static final int MOST_CELLS = 1_000_000;

    private LineDiff() {}

    /** Each line after its sign: {@code -} if it goes, {@code +} if it comes, and a space if it stays. */
    static List<String> between(String before, String after) {
        List<String> old = linesOf(before);
        List<String> now = linesOf(after);
        boolean isSmall = (long) old.size() * now.size() <= MOST_CELLS;
        int[][] common = isSmall ? commonLines(old, now) : new int[0][];
        List<String> diff = new ArrayList<>();
        int i = 0;
        int j = 0;
        while (isSmall && i < old.size() && j < now.size()) {
            if (old.get(i).equals(now.get(j))) {
                diff.add("  " + old.get(i++));
                j++;
            } else if (common[i + 1][j] >= common[i][j + 1]) {
                diff.add("- " + old.get(i++));
            } else {
                diff.add("+ " + now.get(j++));
            }
        }
        old.subList(i, old.size()).forEach(line -> diff.add("- " + line));
        now.subList(j, now.size()).forEach(line -> diff.add("+ " + line));
        return diff;
    }

    /** A template often has all the statements on one line. */
    private static List<String> linesOf(String text) {
        List<String> lines = text.strip().lines().toList();
        return (lines.size() == 1 ? Stream.of(lines.get(0).split("(?<=;)", -1)) : lines.stream())
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** For each pair of starts, the most lines that the two have in common from there on, in order. */
    private static int[][] commonLines(List<String> old, List<String> now) {
        int[][] common = new int[old.size() + 1][now.size() + 1];
        for (int i = old.size() - 1; i >= 0; i--) {
            for (int j = now.size() - 1; j >= 0; j--) {
                common[i][j] = old.get(i).equals(now.get(j))
                        ? common[i + 1][j + 1] + 1
                        : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        return common;
    }
}
