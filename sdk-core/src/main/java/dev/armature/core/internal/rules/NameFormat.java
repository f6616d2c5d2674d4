package dev.armature.core.internal.rules;

/**
 * A name of ASCII letters, digits and some punctuation.
 *
 * @param inner the punctuation allowed anywhere but at the ends
 * @param first the punctuation allowed at the start
 * @param last the punctuation allowed at the end
 */
public record NameFormat(int shortest, int longest, boolean upperCase, String inner, String first, String last) {
    public static NameFormat of(int shortest, int longest, String punctuation) {
        return new NameFormat(shortest, longest, true, punctuation, punctuation, punctuation);
    }

    public NameFormat lowerCase() {
        return new NameFormat(shortest, longest, false, inner, first, last);
    }

    /** Narrows the punctuation that may start and end the name. */
    public NameFormat ends(String atStart, String atEnd) {
        return new NameFormat(shortest, longest, upperCase, inner, atStart, atEnd);
    }

    public boolean matches(String name) {
        if (name.length() < shortest || name.length() > longest) {
            return false;
        }
        for (int i = 0; i < name.length(); i++) {
            if (!allows(name.charAt(i), inner)) {
                return false;
            }
        }
        return allows(name.charAt(0), first) && allows(name.charAt(name.length() - 1), last);
    }

    private boolean allows(char c, String punctuation) {
        return Text.isAlphanumeric(c) ? upperCase || c < 'A' || c > 'Z' : punctuation.indexOf(c) >= 0;
    }

    /** The format in words. */
    @Override
    public String toString() {
        String format = shortest + " to " + longest + (upperCase ? "" : " lower-case") + " letters"
                + (inner.isEmpty() ? " or digits" : ", digits or " + list(inner));
        if (first.equals(inner) && last.equals(inner)) {
            return format;
        }
        return first.equals(last)
                ? format + ", with " + edge(first) + " at each end"
                : format + ", with " + edge(first) + " first and " + edge(last) + " last";
    }

    private static String edge(String punctuation) {
        return punctuation.isEmpty() ? "a letter or digit" : "a letter, digit or " + list(punctuation);
    }

    private static String list(String punctuation) {
        return "'" + String.join("' '", punctuation.split("", 0)) + "'";
    }
}
