package dev.armature.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Prints a script that completes commands and options in bash and zsh.",
        footer = "%nExample, for .bashrc or .zshrc:%n  source <(armature completion)")
final class CompletionCommand extends BaseCommand {
    @Override
    int run() {
        print(AutoComplete.bash("armature", Armature.withCommands(Armature.COMMANDS)));
        return FINE;
    }
}
