package dev.armature.core.internal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts values into messages. Text from elsewhere cannot break a line, steer a terminal or show a signature. */
public final class Wording {
    private static final int LONGEST_QUOTE = 300;
    private static final Pattern SPACE = Pattern.compile("[\\h\\v]+");
    // Controls, marks that hide, break or reorder text, what only looks like a space, and what XML cannot hold.
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}\\x{FFFE}\\x{FFFF}&&[^ ]]");

    private static final Pattern MARKUP = Pattern.compile("[&<>\"]|[^\\x00-\\x7e]");

    private Wording() {}

    /** For the service's prose: runs of space become one, and what cannot be printed is dropped. */
    public static String oneLine(String text) {
        String line = UNPRINTABLE.matcher(SPACE.matcher(text).replaceAll(" ")).replaceAll("");
        return Redaction.withoutCredentials(line.strip());
    }

    /** For a user's values, where each character counts: what cannot be printed is escaped. */
    public static String escaped(String text) {
        return printable(Redaction.withoutCredentials(text));
    }

    /** Escapes what cannot be printed, and masks nothing. */
    public static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(match -> {
            int character = match.group().codePointAt(0);
            return Matcher.quoteReplacement(character == '\n' ? "\\n" : String.format("\\u%04x", character));
        });
    }

    /** The text in quotes, escaped, and cut if it is long. */
    public static String quote(String text) {
        return '"' + escaped(shortened(text, LONGEST_QUOTE)) + '"';
    }

    /** For XML. The result is ASCII, so it survives being saved in any encoding. */
    public static String markup(String line) {
        return MARKUP.matcher(line).replaceAll(match -> switch (match.group()) {
            case "&" -> "&amp;";
            case "<" -> "&lt;";
            case ">" -> "&gt;";
            case "\"" -> "&quot;";
            default -> "&#" + match.group().codePointAt(0) + ";";
        });
    }

    /** That a value is of the wrong class. Only the versions of a service have classes of one name. */
    public static String mismatch(Class<?> expected, Class<?> found) {
        if (!expected.getSimpleName().equals(found.getSimpleName())) {
            return "expected a " + expected.getSimpleName() + ", found a " + found.getSimpleName();
        }
        return "two API versions are mixed: expected a " + expected.getName() + ", found a " + found.getName()
                + ". Import from one version, or move a model with ArmJson.convert";
    }

    /** The first few items, for a message that must stay short. */
    public static String some(List<String> items, int most) {
        int more = items.size() - most;
        return more <= 0
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, most)) + " and " + more + " more";
    }

    /** A number and its noun, such as {@code 1 node} or {@code 2 nodes}. */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** The start of a long text, cut between characters. */
    public static String shortened(String text, int longest) {
        if (text.length() <= longest) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(longest)) ? longest - 1 : longest) + "...";
    }
}
