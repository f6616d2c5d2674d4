package dev.armature.core;

import java.util.StringJoiner;

/** The input cannot be read as the model that was asked for. The message never quotes a value that could be secret. */
public final class JsonReadException extends ArmException {
    private static final long serialVersionUID = 1L;

    /** What is wrong. */
    private final String reason;

    /** Where in the document. */
    private final String path;

    /** On which line. */
    private final int line;

    /** In which column. */
    private final int column;

    /** Makes one whose message is the reason followed by the place. */
    public JsonReadException(String reason, String path, int line, int column) {
        this("", reason, path, line, column);
    }

    /** Makes one whose message starts by naming what could not be read, such as a model's class. */
    public JsonReadException(String subject, String reason, String path, int line, int column) {
        super((subject.isEmpty() ? "" : "Cannot read " + subject + ": ") + reason + place(path, line, column));
        this.reason = reason;
        this.path = path;
        this.line = line;
        this.column = column;
    }

    /** What is wrong, without the place. */
    public String reason() {
        return reason;
    }

    /** The place as the input spells it, such as {@code value[412].properties.vmSize}; empty at the root. */
    public String path() {
        return path;
    }

    /** The line, from 1; or 0 if there is none, as in a map. */
    public int line() {
        return line;
    }

    /** The column, from 1; or 0 if there is none. In UTF-8 it counts bytes. */
    public int column() {
        return column;
    }

    private static String place(String path, int line, int column) {
        StringJoiner place = new StringJoiner(", ", " (at ", ")").setEmptyValue("");
        if (!path.isEmpty()) {
            place.add(path);
        }
        if (line > 0) {
            place.add("line " + line);
            if (column > 0) {
                place.add("column " + column);
            }
        }
        return place.toString();
    }
}
