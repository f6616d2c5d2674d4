package dev.armature.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

@Command(
        name = "completion",
        description = "Prints a script that completes commands and options in bash and zsh.",
        footer = "%nExample, for the end of ~/.bashrc or ~/.zshrc:%n  source <(armature completion)")
final class CompletionCommand extends BaseCommand {
    @Override
    int run() {
        CommandLine line = Armature.withCommands(Armature.COMMANDS);
        line.getSubcommands().values().forEach(command -> offerInLowerCase(command.getCommandSpec()));
        // Picocli stops bash from offering files for any text, but a FILE-or-ID is text too.
        print(AutoComplete.bash("armature", line).replace("compopt +o default", "compopt -o default"));
        return FINE;
    }

    /** Picocli would offer an enum's constants, so that {@code --format sa} found nothing. */
    private static void offerInLowerCase(CommandSpec command) {
        for (OptionSpec option : List.copyOf(command.options())) {
            if (option.type().isEnum()) {
                List<String> words = Stream.of(option.type().getEnumConstants())
                        .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                        .toList();
                command.remove(option)
                        .addOption(
                                option.toBuilder().completionCandidates(words).build());
            }
        }
    }
}
