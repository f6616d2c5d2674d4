package dev.armature.cli;

import static java.util.Objects.requireNonNull;

import dev.armature.client.ArmClient;
import dev.armature.client.Plan;
import dev.armature.client.PlanSet;
import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.files.CheckReport;
import dev.armature.files.Definition;
import dev.armature.files.DefinitionException;
import dev.armature.files.DefinitionSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

    @Mixin
    PlanOptions options = new PlanOptions();

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    final int run() {
        DefinitionSet set = common.read(files);

        hideSecureValuesOf(set);
        set.definitions().forEach(CommonOptions::subscriptionOf);
        ArmClient arm = common.client();
        understood();
        set.requireWhole(rules.validation());
        CheckReport report = set.check(rules.validation());
        if (set.otherResources() > 0) {
            tell("Resources of other types are left alone: " + set.otherResources() + ".");
        }
        if (set.definitions().isEmpty()) {
            throw new IllegalArgumentException("The files have no pool or fleet resource");
        }
        if (report.hasErrors()) {
            report.lines(CheckCommand::label).forEach(this::tell);
            return FAILED;
        }
        PlanSet plans = options.appliedTo(plan(arm, set));
        print(masked(plans));
        return carryOut(arm, plans);
    }

    int carryOut(ArmClient arm, PlanSet plans) {
        return rules.strict && !plans.warnings().isEmpty() ? FAILED : FINE;
    }

    private PlanSet plan(ArmClient arm, DefinitionSet set) {
        Map<String, List<ResourceArgs<?>>> bySubscription = new LinkedHashMap<>();
        Map<ResourceId, Definition> byId = new HashMap<>();
        for (Definition definition : set.definitions()) {
            String subscription = CommonOptions.subscriptionOf(definition);
            ResourceArgs<?> args = definition.args();
            bySubscription
                    .computeIfAbsent(subscription, first -> new ArrayList<>())
                    .add(args);
            if (byId.put(args.id(subscription), definition) != null) {
                throw new DefinitionException(definition.place(), definition + " is defined twice");
            }
        }
        return bySubscription.entrySet().stream()
                .map(group -> arm.plan(group.getKey(), group.getValue(), rules.validation()))
                .reduce(PlanSet.of(List.of()), PlanSet::and)
                .map(plan -> asDefined(plan, requireNonNull(byId.get(plan.id()))));
    }

    private static Plan<?> asDefined(Plan<?> plan, Definition definition) {
        Plan<?> masked = plan.masking(definition.securePaths().toArray(String[]::new));
        return definition.isOnlyIfAbsent() ? masked.onlyIfAbsent() : masked;
    }
}
