package dev.armature.core.internal.json;

import java.util.ArrayList;
import java.util.List;

/**
 * JSON text in the making. Jackson's generator alone takes longer than our whole writer, and makes checks that a writer
 * steered by a schema does not need.
 */
final class JsonOutput {
    /** Fresh memory for each text would cost as much as filling it. A thread writes one text at a time. */
    private static final ThreadLocal<char[]> SCRATCH = new ThreadLocal<>();

    private static final int SCRATCH_CHARS = 8_192;

    private final boolean indented;
    private final List<String> filled = new ArrayList<>();
    private char[] buffer;
    private int length;
    private int depth;
    private boolean first = true;

    JsonOutput(boolean indented) {
        char[] scratch = SCRATCH.get();
        if (scratch == null) {
            scratch = new char[SCRATCH_CHARS];
            SCRATCH.set(scratch);
        }
        this.buffer = scratch;
        this.indented = indented;
    }

    /** A key that needs no escapes, ready for {@link #key(char[])}. */
    static char[] prepared(String key) {
        return ('"' + key + "\":").toCharArray();
    }

    void open(char bracket) {
        append(bracket);
        depth++;
        first = true;
    }

    void close(char bracket) {
        depth--;
        if (indented && !first) {
            newLine();
        }
        append(bracket);
        first = false;
    }

    /** Comes before each item of an array. */
    void item() {
        if (!first) {
            append(',');
        }
        first = false;
        if (indented) {
            newLine();
        }
    }

    void key(char[] prepared) {
        item();
        reserve(prepared.length);
        System.arraycopy(prepared, 0, buffer, length, prepared.length);
        length += prepared.length;
        spaceAfterKey();
    }

    void key(String key) {
        item();
        string(key);
        append(':');
        spaceAfterKey();
    }

    void string(String text) {
        reserve(text.length() + 2);
        char[] out = buffer;
        int start = length + 1;
        int end = start + text.length();
        text.getChars(0, text.length(), out, start);
        for (int i = start; i < end; i++) {
            if (mayNeedEscape(out[i])) {
                escaped(text);
                return;
            }
        }
        out[start - 1] = '"';
        out[end] = '"';
        length = end + 1;
    }

    /** A number, {@code true}, {@code false} or {@code null}. */
    void literal(String text) {
        reserve(text.length());
        text.getChars(0, text.length(), buffer, length);
        length += text.length();
    }

    @Override
    public String toString() {
        String last = new String(buffer, 0, length);
        if (filled.isEmpty()) {
            return last;
        }
        List<String> all = new ArrayList<>(filled);
        all.add(last);
        return String.join("", all);
    }

    private static boolean mayNeedEscape(char c) {
        return c < ' ' || c == '"' || c == '\\' || c >= Character.MIN_SURROGATE;
    }

    private void escaped(String text) {
        append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int shortForm = mayNeedEscape(c) ? "\"\\\n\r\t\b\f".indexOf(c) : -1;
            if (shortForm >= 0) {
                append('\\');
                append("\"\\nrtbf".charAt(shortForm));
            } else if (c < ' ' || isHalfAPair(text, i)) {
                literal("\\u%04X".formatted((int) c));
            } else {
                append(c);
            }
        }
        append('"');
    }

    /** UTF-8 cannot hold such a surrogate, so only an escape keeps it. */
    private static boolean isHalfAPair(String text, int i) {
        return Character.isSurrogate(text.charAt(i))
                && Character.isBmpCodePoint(text.codePointAt(i))
                && Character.isBmpCodePoint(text.codePointBefore(i + 1));
    }

    private void spaceAfterKey() {
        if (indented) {
            append(' ');
        }
    }

    private void newLine() {
        append('\n');
        literal("  ".repeat(depth));
    }

    private void append(char c) {
        reserve(1);
        buffer[length++] = c;
    }

    private void reserve(int more) {
        if (more > buffer.length - length) {
            filled.add(new String(buffer, 0, length));
            length = 0;
            if (more > buffer.length) {
                buffer = new char[more];
            }
        }
    }
}
