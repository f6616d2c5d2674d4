package dev.armature.cli;

import dev.armature.core.ResourceArgs;
import dev.armature.core.ResourceId;
import dev.armature.files.CheckReport;
import dev.armature.files.DefinitionSet;
import dev.armature.files.Export;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description =
                "Prints the resources in files, or live ones, as an ARM template or as Java. Passwords, keys, command lines and the like become parameters or environment variables.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample:%n  armature convert pool.json --to java > Infra.java")
final class ConvertCommand extends BaseCommand {
    enum Form {
        TEMPLATE,
        JAVA
    }

    @Parameters(
            paramLabel = "FILE-or-ID",
            arity = "1..*",
            description = "Any file that check takes; or the id of a live resource, of a Batch account or of a fleet.")
    List<String> sources = new ArrayList<>();

    @Option(names = "--to", required = true, paramLabel = "FORM", description = "template or java.")
    Form form = Form.TEMPLATE;

    @Option(
            names = "--api-version",
            paramLabel = "VERSION",
            description = "Moves the resources of the service that has this version to it.")
    @Nullable
    String apiVersion;

    @Option(
            names = "--reveal",
            description =
                    "Writes command lines, environment values and the like. Passwords, keys and secure parameters stay out.")
    boolean reveal;

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    int run() {
        if (sources.stream().noneMatch(CommonOptions::isId)) {
            return ofFiles(sources.stream().map(Path::of).toList());
        }
        if (!sources.stream().allMatch(CommonOptions::isId) || apiVersion != null) {
            throw mistake("Ids cannot be mixed with files, or with --api-version. Convert them to a template first");
        }
        List<ResourceId> ids =
                sources.stream().map(ResourceId::parse).distinct().toList();
        understood();
        List<ResourceArgs<?>> live = ids.stream()
                .flatMap(id -> common.connection.resources().describe(id).stream())
                .toList();
        requireAny(live);
        write(Export.of(live));
        return FINE;
    }

    private int ofFiles(List<Path> files) {
        DefinitionSet read = common.read(files);
        DefinitionSet set = apiVersion == null ? read : read.withApiVersion(apiVersion);
        understood();
        set.requireWhole(rules.validation());
        requireAny(set.definitions());
        write(Export.ofDefinitions(set.definitions()));
        if (set.definitions().stream().anyMatch(one -> one.terraformAddress("").isPresent())) {
            tell(
                    "This lacks what Terraform does not print, and what azurerm cannot express, such as a fleet's hub, gates,"
                            + " and a pool's packages and tags. Deploying it could remove those, or replace a fleet."
                            + " To get all of a resource, convert its id.");
        }
        CheckReport report = set.check(rules.validation());
        report.lines(CheckCommand::label).forEach(this::tell);
        if (set.otherResources() > 0) {
            tell(report.summary());
        }
        return report.hasErrors() ? FAILED : FINE;
    }

    private static void requireAny(List<?> resources) {
        if (resources.isEmpty()) {
            throw new IllegalArgumentException("There is no pool or fleet resource to convert");
        }
    }

    private void write(Export export) {
        String revealed = written(export.revealing());
        String result = reveal ? revealed : written(export);
        print(result);
        if (!result.equals(revealed)) {
            tell("Command lines, environment values and the like became inputs. To write them, give --reveal.");
        }
        tell(
                "Other text, such as metadata and tags, is written as it is. Look it over for secrets before you share it.");
    }

    private String written(Export export) {
        return (form == Form.JAVA ? export.toJava() : export.toTemplate()).stripTrailing();
    }
}
