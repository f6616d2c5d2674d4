package dev.armature.files.internal.tree;

import java.util.Iterator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Refuses an autoscale formula in which YAML has joined code to the end of a comment. The joined text is often a valid
 * formula, so only the file can show that.
 */
final class FoldedFormulas {
    /** A formula is known by its text, since a parameter or a variable of any name may hold one. */
    private static final Pattern FORMULA =
            Pattern.compile("\\$(TargetDedicated|TargetLowPriority|NodeDeallocationOption)");

    // Tools that write YAML wrap long comments, so a line that continues one is not always code.
    private static final Pattern STATEMENT = Pattern.compile("\\$?\\w++\\s*+=(?!=)|\\w++\\(\\s*+\\)\\s*+;");
    private static final Pattern REST_OF_STATEMENT = Pattern.compile("^[-+*?:)&|]|;");

    /** Stands where a line of the file began. It is of Unicode's private use area. */
    private static final String LINE_START = "\uE000";

    private final LoadSettings settings;
    private final String text;
    private int lastIndex;
    private int lastOffset;

    FoldedFormulas(String text, LoadSettings settings) {
        this.settings = settings;
        this.text = text;
    }

    void check(ScalarEvent scalar) {
        boolean mayLoseCode = scalar.getScalarStyle() != ScalarStyle.LITERAL
                && scalar.getValue().contains("//")
                && FORMULA.matcher(scalar.getValue()).find();
        if (mayLoseCode && hasCodeInComment(withLineStarts(scalar))) {
            throw new InvalidValueException("YAML joins the lines of this formula, so a // comment takes in the code"
                    + " below it. Write the formula as a block that starts with |, which keeps its lines");
        }
    }

    /** The scalar's value, with each of the file's lines marked. The parser alone knows which of them it joins. */
    private String withLineStarts(ScalarEvent scalar) {
        Mark start = scalar.getStartMark().orElseThrow();
        // A block's indentation may be counted from its key's.
        int from = start.getIndex() - (scalar.getScalarStyle() == ScalarStyle.FOLDED ? start.getColumn() : 0);
        String typed = text.substring(
                offsetOf(from), offsetOf(scalar.getEndMark().orElseThrow().getIndex()));
        String value = "";
        String marks = typed.replaceAll("[\r\n][ \t]*+(?=\\S)", "$0" + LINE_START);
        Iterator<Event> events = new ParserImpl(settings, new StreamReader(settings, marks));
        while (events.hasNext()) {
            if (events.next() instanceof ScalarEvent marked) {
                value = marked.getValue();
            }
        }
        return value;
    }

    private static boolean hasCodeInComment(String formula) {
        boolean inStatement = false;
        for (String line : formula.lines().toList()) {
            String[] codeAndComment = line.split("//", 2);
            String code = codeAndComment[0].replace(LINE_START, "").strip();
            inStatement = code.isEmpty() ? inStatement : !code.endsWith(";");
            if (codeAndComment.length > 1 && hasCode(codeAndComment[1], inStatement)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasCode(String comment, boolean inStatement) {
        return Stream.of(comment.split(LINE_START))
                .skip(1)
                .map(joined -> joined.split("//", 2)[0].strip())
                .anyMatch(code -> STATEMENT.matcher(code).lookingAt()
                        || (inStatement && REST_OF_STATEMENT.matcher(code).find()));
    }

    /** The parser counts code points. Going on from the last place keeps a file of many formulas quick. */
    private int offsetOf(int index) {
        lastOffset = text.offsetByCodePoints(lastOffset, index - lastIndex);
        lastIndex = index;
        return lastOffset;
    }
}
