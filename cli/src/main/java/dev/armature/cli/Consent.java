package dev.armature.cli;

import static java.util.Objects.requireNonNull;

import dev.armature.client.PlanRefusedException;
import picocli.CommandLine.Option;

/** Asks before anything is changed. */
final class Consent {
    @Option(
            names = {"-y", "--yes"},
            description = "Does not ask.")
    boolean isGiven;

    void require(String question) {
        if (isGiven) {
            return;
        }
        if (!BaseCommand.hasTerminal()) {
            throw new PlanRefusedException("Nothing was changed: there is no terminal to ask on. Give --yes");
        }
        String answer = String.valueOf(requireNonNull(System.console()).readLine("%s? [y/N] ", question));
        if (!answer.strip().matches("(?i)y|yes")) {
            throw new PlanRefusedException("Nothing was changed");
        }
    }
}
