package dev.armature.batch.common.internal.rules;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells what a command line expects of a shell. */
final class CommandLines {
    private static final Set<String> SHELLS = Set.of("sh", "bash", "dash", "ksh", "zsh", "cmd", "powershell", "pwsh");
    private static final Pattern UNQUOTED_SCRIPT = Pattern.compile(
            "\\s*+(?:[\\w/]*/)?(?:ba|da|k|z)?sh\\s++(?:-\\w++\\s++){0,4}?-\\w*c\\s++[^\\s\"'\\\\]++\\s++\\S");
    private static final Pattern SUDO = Pattern.compile("(?:^|[;&|(\\n]|\\s-\\w*c\\s++[\"']?)[ \\t]*+sudo\\s");

    // Windows may have a bash and Linux a pwsh, so neither name tells.
    private static final Pattern LINUX_PROGRAM = Pattern.compile("\\s*+\"?/(?:usr|s?bin)/");
    private static final Pattern WINDOWS_PROGRAM =
            Pattern.compile("(?i)\\s*+\"?(?:[a-z]:\\\\|(?:cmd|powershell)(?:\\.exe)?\"?\\s)");

    private CommandLines() {}

    /** The only system that has the program which the line starts. */
    static Os systemOf(String line) {
        if (LINUX_PROGRAM.matcher(line).lookingAt()) {
            return Os.LINUX;
        }
        return WINDOWS_PROGRAM.matcher(line).lookingAt() ? Os.WINDOWS : Os.UNKNOWN;
    }

    /** Whether a shell's {@code -c} is followed by several words with no quotes, of which it runs only the first. */
    static boolean lacksQuotes(String line) {
        return UNQUOTED_SCRIPT.matcher(line).lookingAt();
    }

    /** Whether {@code sudo} stands where a command starts. */
    static boolean usesSudo(String line) {
        return line.contains("sudo") && SUDO.matcher(line).find();
    }

    /** Whether the line has shell syntax outside quotes, before any word that names a shell. */
    static boolean lacksShell(String line) {
        char quote = 0;
        int word = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (Character.isWhitespace(c) || c == '"' || c == '\'' || c == '/' || c == '\\' || c == '.') {
                if (c != '\\'
                        && SHELLS.contains(line.substring(word, i).toLowerCase(Locale.ROOT))
                        && !isSuffix(line, word)) {
                    return false;
                }
                word = i + 1;
            }
            if (c == quote) {
                quote = 0;
            } else if (quote == 0 && (c == '"' || c == '\'')) {
                quote = c;
            } else if (quote == 0 && isSyntax(line, i)) {
                return true;
            }
        }
        return false;
    }

    /** The {@code sh} of {@code setup.sh} names no shell. */
    private static boolean isSuffix(String line, int word) {
        return word > 0 && line.charAt(word - 1) == '.';
    }

    private static boolean isSyntax(String line, int at) {
        return switch (line.charAt(at)) {
            case '|' -> true;
            case '&' -> line.startsWith("&&", at);
            case '$' ->
                line.startsWith("${", at) || (at + 1 < line.length() && Character.isLetter(line.charAt(at + 1)));
            case '%' -> line.startsWith("%AZ_", at);
            default -> false;
        };
    }
}
