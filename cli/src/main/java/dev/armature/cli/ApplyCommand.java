package dev.armature.cli;

import static java.util.Objects.requireNonNull;

import dev.armature.client.ArmClient;
import dev.armature.client.Plan;
import dev.armature.client.PlanRefusedException;
import dev.armature.client.PlanSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "apply",
        description = "Shows the plan, asks, makes the changes, and waits for the pools' nodes.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample:%n  armature apply main.json --subscription $SUB -g render --drain 6h")
final class ApplyCommand extends PlanCommand {
    @Option(
            names = {"-y", "--yes"},
            description = "Does not ask.")
    boolean yes;

    @Option(names = "--no-wait", description = "Ends once the writes are made. A drain still waits.")
    boolean isHasty;

    @Override
    int carryOut(ArmClient arm, PlanSet plans) {
        plans.check();
        if (plans.hasChanges()) {
            requireConsent();
        }
        int code =
                untilSignalled(() -> arm.apply(isHasty ? plans.withoutWaiting() : plans, step -> tell(masked(step))));
        if (code == FINE) {
            plans.plans().stream()
                    .filter(plan -> plan.action() != Plan.Action.NONE)
                    .forEach(plan -> print(masked("Applied " + plan.id())));
        }
        return code;
    }

    private void requireConsent() {
        if (hasLostOutput()) {
            throw new PlanRefusedException("Nothing was changed: the plan could not be printed");
        }
        if (!yes && !isAgreed()) {
            throw new PlanRefusedException("Nothing was changed");
        }
    }

    private static boolean isAgreed() {
        if (!hasTerminal()) {
            throw new PlanRefusedException("Nothing was changed: there is no terminal to ask on. Give --yes");
        }
        return String.valueOf(requireNonNull(System.console()).readLine("Apply? [y/N] "))
                .strip()
                .matches("(?i)y|yes");
    }
}
