package dev.armature.cli;

import dev.armature.core.Severity;
import dev.armature.files.CheckReport;
import dev.armature.files.DefinitionException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Finds mistakes in files, offline.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample:%n  armature check main.json --parameters prod.json -p vmSize=Standard_D4s_v5")
final class CheckCommand extends BaseCommand {
    enum Format {
        TEXT,
        JSON,
        SARIF
    }

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Templates, Bicep, az batch JSON, stages, bodies or responses; JSON or YAML.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORM", description = "text, json or sarif.")
    Format format = Format.TEXT;

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    int run() {
        CheckReport report = common.definitions().check(files, rules.validation());
        for (DefinitionException failure : report.unreadable()) {
            boolean text = failure.place().file().toString().endsWith(".txt");
            tell(failure.getMessage() + (text ? ". To check an autoscale formula, use simulate" : ""));
        }
        switch (format) {
            case TEXT -> report.lines(CheckCommand::label).forEach(this::print);
            case JSON -> print(report.toJson());
            case SARIF -> print(report.toSarif());
        }
        tell(report.summary());
        if (!report.unreadable().isEmpty()) {
            return NOT_UNDERSTOOD;
        }
        return report.hasErrors() ? FAILED : FINE;
    }

    /** The word for a severity, in colour on a terminal. */
    static String label(Severity severity) {
        String markup = severity == Severity.ERROR ? "@|red error|@" : "@|yellow warning|@";
        return (hasTerminal() ? Ansi.AUTO : Ansi.OFF).string(markup);
    }
}
