package dev.armature.core.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which a service, a gateway or a transport may spell text that it quotes. */
enum Escaping {
    JSON("\\\\(?:u\\p{XDigit}{4}|[\"\\\\/bfnrt])"),
    MARKUP("&(?:amp|lt|gt|quot|apos|#\\d{1,6}|#[xX]\\p{XDigit}{1,5});"),
    URL(Escaping.PERCENT),
    FORM(Escaping.PERCENT + "|\\+");

    /** One character in UTF-8. */
    private static final String PERCENT = "(?i)%[0-7]\\p{XDigit}|%[c-f]\\p{XDigit}(?:%[89ab]\\p{XDigit}){1,3}";

    private final Pattern escape;

    Escaping(String escape) {
        this.escape = Pattern.compile(escape);
    }

    /** The text with its escapes undone. Fills in where each of its characters, and its end, stood before. */
    String undo(String text, int[] origins) {
        StringBuilder plain = new StringBuilder(text.length());
        Matcher found = escape.matcher(text);
        for (int at = 0; at < text.length(); ) {
            boolean escaped = found.region(at, text.length()).lookingAt();
            String meant = escaped ? meaning(found.group()) : text.substring(at, at + 1);
            for (int i = 0; i < meant.length(); i++) {
                origins[plain.length()] = at;
                plain.append(meant.charAt(i));
            }
            at = escaped ? found.end() : at + 1;
        }
        origins[plain.length()] = text.length();
        return plain.toString();
    }

    private String meaning(String escaped) {
        return switch (this) {
            case JSON ->
                switch (escaped.charAt(1)) {
                    case 'u' -> character(escaped.substring(2), 16);
                    case '/' -> "/";
                    default -> escaped.translateEscapes();
                };
            case MARKUP -> entity(escaped.substring(1, escaped.length() - 1));
            case URL, FORM -> URLDecoder.decode(escaped, UTF_8);
        };
    }

    private static String entity(String name) {
        return switch (name) {
            case "amp" -> "&";
            case "lt" -> "<";
            case "gt" -> ">";
            case "quot" -> "\"";
            case "apos" -> "'";
            default ->
                Character.isDigit(name.charAt(1)) ? character(name.substring(1), 10) : character(name.substring(2), 16);
        };
    }

    private static String character(String digits, int radix) {
        return Character.toString(Integer.parseInt(digits, radix));
    }
}
