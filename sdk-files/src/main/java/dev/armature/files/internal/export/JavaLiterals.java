package dev.armature.files.internal.export;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes texts and calls as Java source. */
final class JavaLiterals {
    /** For a line that continues a statement. */
    static final String INDENT = "        ";

    /** A class file holds a string of 65,535 bytes, and a character may take three. */
    private static final int LONGEST_LITERAL = 20_000;

    private JavaLiterals() {}

    /** Several arguments get a line each. */
    static String call(String method, Stream<String> code, String indent) {
        List<String> arguments = code.toList();
        String start = arguments.size() > 1 ? "\n" + indent + INDENT : "";
        return method + "(" + start + String.join("," + start, arguments) + ")";
    }

    /** ASCII, so that no encoding and no reordering mark can change what the code means. */
    static String literal(String text, String indent) {
        if (text.length() > LONGEST_LITERAL) {
            Stream<String> parts = IntStream.iterate(0, at -> at < text.length(), at -> at + LONGEST_LITERAL)
                    .mapToObj(at -> literal(text.substring(at, Math.min(text.length(), at + LONGEST_LITERAL)), indent));
            return call("String.join", Stream.concat(Stream.of("\"\""), parts), indent);
        }
        StringBuilder code = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            code.append(escaped(text.charAt(i)));
            if (text.charAt(i) == '\n' && i + 1 < text.length()) {
                code.append("\"\n").append(indent).append(INDENT).append("+ \"");
            }
        }
        return code.append('"').toString();
    }

    private static String escaped(char character) {
        return switch (character) {
            case '"', '\\' -> "\\" + character;
            case '\r' -> "\\r";
            case '\n' -> "\\n";
            default ->
                character < ' ' || character > '~' ? "\\u%04x".formatted((int) character) : String.valueOf(character);
        };
    }
}
