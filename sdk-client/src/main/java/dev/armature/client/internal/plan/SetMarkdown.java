package dev.armature.client.internal.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.core.internal.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A set's text for a pull request. All that users wrote stands in code blocks, and none of it starts a line, so it cannot
 * end a block.
 */
public final class SetMarkdown {
    // GitHub takes 65,536 characters in a comment. The rest is left for what a pipeline adds.
    private static final int MOST_BYTES = 60_000;
    private static final int LONGEST_LINE = 1_000;
    private static final Pattern SIGN = Pattern.compile("^( +)([-+]) ");

    private SetMarkdown() {}

    /** What destroys most comes first, so that it is not among what is cut. */
    public static String of(SetText set) {
        List<ResourcePlan<?>> gravestFirst = set.plans().stream()
                .sorted(Comparator.comparing(
                        plan -> !plan.deletes() && !plan.nodes().takesNodesAway()))
                .toList();
        List<String> remarks = new ArrayList<>(set.remarks());
        Collections.reverse(remarks);
        String head = "**" + set.totals() + "**\n" + block("text", remarks, MOST_BYTES / 4);
        List<String> changes = SetText.changes(gravestFirst).stream()
                .map(line -> SIGN.matcher(line).replaceFirst("$2$1 "))
                .toList();
        return head + block("diff", changes, MOST_BYTES - bytes(head) - 200);
    }

    private static String block(String language, List<String> lines, int mostBytes) {
        StringBuilder text = new StringBuilder();
        int size = 0;
        int shown = 0;
        for (; shown < lines.size(); shown++) {
            String line = Wording.shortened(lines.get(shown), LONGEST_LINE) + "\n";
            size += bytes(line);
            if (size > mostBytes) {
                break;
            }
            text.append(line);
        }
        String cut = shown == lines.size() ? "" : "\n**" + (lines.size() - shown) + " more lines do not fit here.**\n";
        return lines.isEmpty()
                ? ""
                : "\n```" + language + "\n" + text.toString().stripTrailing() + "\n```\n" + cut;
    }

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }
}
