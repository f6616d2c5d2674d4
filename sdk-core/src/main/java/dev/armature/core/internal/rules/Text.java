package dev.armature.core.internal.rules;

import dev.armature.core.internal.Redaction;
import java.util.Optional;

/** Tests on text, and its form in a message. */
public final class Text {
    static final int LONGEST_SHOWN = 300;

    private Text() {}

    /** The service sends {@code ""} for text that is not set. */
    public static boolean isSet(Optional<String> text) {
        return text.isPresent() && !text.get().isEmpty();
    }

    /** The text in quotes, on one line, without signatures, and cut if it is long. */
    public static String quote(String text) {
        String safe = Redaction.withoutSignatures(text);
        StringBuilder quoted = new StringBuilder("\"");
        int next = 0;
        while (next < Math.min(safe.length(), LONGEST_SHOWN)) {
            int c = safe.codePointAt(next);
            next += Character.charCount(c);
            if (Character.isISOControl(c)) {
                quoted.append(String.format("\\u%04x", c));
            } else {
                quoted.appendCodePoint(c);
            }
        }
        return quoted.append(next < safe.length() ? "...\"" : "\"").toString();
    }

    /** The length in characters as people count them, which is never more than the service's count. */
    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    public static boolean startsIgnoringCase(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }

    /** The value of up to nine ASCII digits, or -1 for anything else. */
    public static int number(String text, int start, int end) {
        if (start >= end || end - start > 9) {
            return -1;
        }
        int value = 0;
        for (int i = start; i < end; i++) {
            char c = text.charAt(i);
            if (c < '0' || c > '9') {
                return -1;
            }
            value = value * 10 + c - '0';
        }
        return value;
    }

    public static boolean isAlphanumeric(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    }

    static boolean isAlphanumeric(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isAlphanumeric(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }
}
