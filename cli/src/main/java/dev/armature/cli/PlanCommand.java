package dev.armature.cli;

import dev.armature.client.ArmClient;
import dev.armature.client.Plan;
import dev.armature.core.ResourceId;
import dev.armature.files.Definition;
import dev.armature.files.DefinitionException;
import dev.armature.files.DefinitionSet;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description = "Shows what apply would change. It only reads.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample:%n  armature plan main.json --subscription $SUB --resource-group render")
class PlanCommand extends BaseCommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Any file that check takes.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--allow-replacement",
            description = "Lets a resource be deleted and made again, where a change needs that.")
    boolean replacing;

    @Option(
            names = "--drain",
            paramLabel = "TIME",
            description =
                    "Lets a pool be emptied for a change that needs it, waiting this long for its tasks, such as 6h.")
    @Nullable
    Duration drain;

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    final int run() {
        DefinitionSet set = common.read(files);
        set.requireWhole(rules.validation());
        definitions.addAll(set.definitions());
        definitions.sort(Definition.PARENTS_FIRST);
        definitions.forEach(CommonOptions::subscriptionOf);
        ArmClient arm = common.client();
        understood();
        if (tellViolations(rules.validation())) {
            return FAILED;
        }
        Set<ResourceId> ids = new HashSet<>();
        for (Definition definition : definitions) {
            if (!ids.add(definition.args().id(CommonOptions.subscriptionOf(definition)))) {
                throw new DefinitionException(definition.place(), definition + " is defined twice");
            }
        }
        List<Plan<?>> plans = definitions.stream()
                .<Plan<?>>map(definition -> plan(arm, definition))
                .toList();
        plans.forEach(plan -> print(masked(plan)));
        List<Plan<?>> changing =
                plans.stream().filter(plan -> plan.action() != Plan.Action.NONE).toList();
        if (changing.isEmpty()) {
            print("Nothing to do.");
            return FINE;
        }
        return carryOut(arm, changing);
    }

    int carryOut(ArmClient arm, List<Plan<?>> plans) {
        return FINE;
    }

    private Plan<?> plan(ArmClient arm, Definition definition) {
        Plan<?> plan = arm.plan(CommonOptions.subscriptionOf(definition), definition.args(), rules.validation())
                .masking(definition.securePaths().toArray(String[]::new));
        plan = replacing ? plan.allowingReplacement() : plan;
        return drain == null ? plan : plan.draining(drain);
    }
}
