package dev.armature.cli;

import dev.armature.core.internal.Redaction;
import java.io.File;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Keeps a word that was typed in the wrong place out of messages, since it may be a parameter's value, and so a secret. */
final class StrayWords {
    private static final Pattern VALUE = Pattern.compile("(?s)([={]).*");
    private static final Pattern FILE_NAME = Pattern.compile("(?i)[^={]*\\.(jsonc?|ya?ml|bicep|bicepparam|txt)");

    private StrayWords() {}

    /** Whether the word is a file's name, and so is safe to show, even if the file is missing. */
    static boolean namesFile(String word) {
        return FILE_NAME.matcher(word).matches() || new File(word).exists();
    }

    /** Refuses what stands for a file or an id, and may rather be a parameter or, for want of quotes, the rest of one. */
    static void refuseIn(ParseResult whole) {
        for (ParseResult command = whole; command != null; command = command.subcommand()) {
            for (PositionalParamSpec positional : command.matchedPositionalsSet()) {
                for (String word : positional.originalStringValues()) {
                    boolean mayBeValue = command.hasMatchedOption("-p")
                            || VALUE.matcher(word).find();
                    if (mayBeValue && !namesFile(word) && !CommonOptions.isId(word)) {
                        throw new ParameterException(
                                command.commandSpec().commandLine(),
                                place(word, whole.originalArgs())
                                        + " is no file and no id. It is not shown, since it may be a secret."
                                        + " Put -p before each NAME=VALUE, and quotes around a value with spaces");
                    }
                }
            }
        }
    }

    /** Picocli's own message quotes each word that it could not use, and what follows an unknown option. */
    static String messageOf(ParameterException mistake, List<String> words) {
        if (mistake instanceof UnmatchedArgumentException stray
                && !stray.getUnmatched().isEmpty()) {
            String first = stray.getUnmatched().get(0);
            if (stray.isUnknownOption()) {
                return "Unknown option: '" + withoutValue(first) + "'";
            }
            return stray.getCommandLine().getSubcommands().isEmpty()
                    ? place(first, words) + " is more than this command takes"
                    : "Unknown command: '" + withoutValue(first) + "'";
        }
        String message = String.valueOf(mistake.getMessage());
        for (String word : words) {
            message = message.replace("'" + word + "'", "'" + withoutValue(word) + "'");
        }
        return message;
    }

    private static String place(String word, List<String> words) {
        return "Argument " + (words.lastIndexOf(word) + 1);
    }

    private static String withoutValue(String word) {
        return VALUE.matcher(word).replaceFirst("$1" + Redaction.MASK);
    }
}
