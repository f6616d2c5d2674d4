package dev.armature.cli;

import static java.util.Objects.requireNonNull;

import dev.armature.client.Plan;
import dev.armature.client.PlanRefusedException;
import dev.armature.client.PlanSet;
import dev.armature.client.ReviewedPlan;
import dev.armature.core.ArmException;
import dev.armature.core.ResourceId;
import dev.armature.core.internal.Wording;
import dev.armature.files.Definition;
import dev.armature.files.DefinitionSet;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "apply",
        description = "Shows the plan, asks, makes the changes, and waits for the pools' nodes.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample:%n  armature apply main.json --subscription $SUB -g render --drain 6h")
final class ApplyCommand extends PlanningCommand {
    @Mixin
    Consent consent = new Consent();

    @Option(
            names = "--reviewed",
            paramLabel = "FILE",
            description = "What plan --out saved. Nothing is written unless the changes are still those.")
    @Nullable
    Path reviewed;

    @Option(names = "--no-wait", description = "Ends once the writes are made. A drain still waits.")
    boolean skipsWaiting;

    @Override
    int run() {
        Optional<ReviewedPlan> review = Optional.ofNullable(reviewed).map(this::readReview);
        PlanSet plans = planWithSecrets();
        show(plans, true);
        review.ifPresent(saved -> saved.check(plans));
        requireAllowed(plans);
        if (plans.hasChanges()) {
            requireConsent(consent, "Apply");
        }
        int code = apply(common.connection.client(), skipsWaiting ? plans.withoutWaiting() : plans);
        for (Plan<?> plan : plans.plans()) {
            if (code == FINE && format == OutputFormat.TEXT && plan.action() != Plan.Action.NONE) {
                print(masked("Applied " + Wording.escaped(plan.id().toString())));
            }
        }
        return code;
    }

    private ReviewedPlan readReview(Path file) {
        try {
            return ReviewedPlan.read(file);
        } catch (ArmException | IllegalArgumentException | UncheckedIOException e) {
            throw mistake("--reviewed cannot use " + file + ": " + e.getMessage());
        }
    }

    /** Asks for just the secure parameters that a request must hold. */
    private PlanSet planWithSecrets() {
        while (true) {
            DefinitionSet set = read();
            PlanSet plans = plan(set);
            Set<String> missing = missingParameters(set, plans);
            if (missing.isEmpty()) {
                return plans;
            }
            missing.forEach(name -> common.parameters.add(name + "=" + askFor(name, missing)));
        }
    }

    private static Set<String> missingParameters(DefinitionSet set, PlanSet plans) {
        Map<ResourceId, Definition> byId = set.definitions().stream()
                .filter(one -> !one.isLeftToTerraform())
                .collect(Collectors.toMap(Definition::id, one -> one));
        Set<String> names = new TreeSet<>();
        for (Plan<?> plan : plans.plans()) {
            Definition definition = requireNonNull(byId.get(plan.id()));
            plan.missingSecrets()
                    .forEach(path -> definition.missingParameter(path).ifPresent(names::add));
        }
        return names;
    }

    private static String askFor(String name, Set<String> all) {
        char[] value = hasTerminal()
                ? requireNonNull(System.console()).readPassword("Value of %s: ", Wording.escaped(name))
                : null;
        if (value == null || value.length == 0) {
            throw new PlanRefusedException("Nothing was changed: a request must hold "
                    + Wording.escaped(String.join(", ", all)) + ". Give each with --parameters FILE or -p NAME=VALUE");
        }
        return new String(value);
    }
}
