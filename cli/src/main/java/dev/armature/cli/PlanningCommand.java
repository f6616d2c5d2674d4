package dev.armature.cli;

import dev.armature.client.PlanRefusedException;
import dev.armature.client.PlanSet;
import dev.armature.core.Desired;
import dev.armature.files.CheckReport;
import dev.armature.files.DefinitionSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code plan} and {@code apply} have in common. */
abstract class PlanningCommand extends BaseCommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Any file that check takes.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORM", description = "text, json or markdown.")
    OutputFormat format = OutputFormat.TEXT;

    @Mixin
    PlanOptions options = new PlanOptions();

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    /** The files' resources, if they have no error. */
    DefinitionSet read() {
        DefinitionSet set = common.readToDeploy(files);
        hideSecureValuesOf(set);
        understood();
        set.requireWhole(rules.validation());
        if (set.otherResources() > 0) {
            tell("Resources of other types are left alone: " + set.otherResources() + ".");
        }
        if (set.definitions().isEmpty()) {
            throw new IllegalArgumentException("The files have no pool or fleet resource");
        }
        CheckReport report = set.check(rules.validation());
        if (report.hasErrors()) {
            report.lines(CheckCommand::label).forEach(this::tell);
            throw new PlanRefusedException(report.summary());
        }
        return set;
    }

    PlanSet plan(DefinitionSet set) {
        List<Desired> desired = set.desired();
        int leftOut = set.definitions().size() - desired.size();
        if (leftOut > 0) {
            tell("Resources that Terraform has yet to make are left to it: " + leftOut + ".");
        }
        return options.appliedTo(common.connection.client().plan(desired, rules.validation()));
    }

    /** @param failsOnRefusal whether a refusal will be told as the failure, so that the text need not have it too */
    void show(PlanSet plans, boolean failsOnRefusal) {
        print(masked(
                switch (format) {
                    case TEXT -> failsOnRefusal ? plans.preview() : plans.toString();
                    case JSON -> plans.toJson();
                    case MARKDOWN -> plans.toMarkdown().stripTrailing();
                }));
    }
}
