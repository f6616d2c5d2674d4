package dev.armature.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.armature.core.internal.Wording;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@Command(
        name = "armature",
        description =
                "Checks, converts and applies the files that define Azure Batch pools and Fleet Manager resources.",
        footer =
                "%nExit codes: 0 fine; 1 an error was found, or the work failed or was refused; 2 the command or a file could not be understood; 3 plan --fail-on-change found a change.")
public final class Armature {
    static final List<String> COMMANDS =
            List.of("check", "convert", "plan", "apply", "delete", "status", "run", "simulate", "fake", "completion");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Shows the version.")
    boolean version;

    private Armature() {}

    /** Results are UTF-8 whatever the locale, since they are mostly saved or piped. */
    public static void main(String[] args) {
        prepare();
        System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
    }

    static void prepare() {
        Connection.useProxyOfEnvironment();
        // Picocli would load these by reflection.
        System.setProperty("picocli.converters.excludes", "java\\.sql.*|java\\.time.*");
        System.setProperty("picocli.disable.closures", "true");
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        for (int i = 0; i < args.length; i++) {
            // The JVM puts this character for bytes that the locale's encoding lacks.
            if (args[i].indexOf('\uFFFD') >= 0) {
                err.println("Argument " + (i + 1) + " has characters that this locale's encoding, "
                        + System.getProperty("native.encoding") + ", cannot read. Set LC_ALL to a locale that can,"
                        + " such as C.UTF-8, or put the value in a file for --parameters.");
                return BaseCommand.NOT_UNDERSTOOD;
            }
        }
        // To describe a command takes picocli some milliseconds, so only the one that is asked for is.
        boolean named = args.length > 0 && COMMANDS.contains(args[0]);
        CommandLine line = withCommands(named ? List.of(args[0]) : COMMANDS);
        OptionValues.registerIn(line);
        line.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(parsed -> {
                    StrayWords.refuseIn(parsed);
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setParameterExceptionHandler((mistake, given) -> {
                    err.println(Wording.escaped(StrayWords.messageOf(mistake, List.of(given))));
                    if (given.length == 0) {
                        mistake.getCommandLine().usage(err);
                    }
                    CommandLine.UnmatchedArgumentException.printSuggestions(mistake, err);
                    err.println(
                            "See: " + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help");
                    return BaseCommand.NOT_UNDERSTOOD;
                });
        line.getCommandSpec().version("armature " + Armature.class.getPackage().getImplementationVersion());
        int code = line.execute(args);
        if (out.checkError()) {
            err.println("The output could not be written, as when the disk is full.");
            return Math.max(code, BaseCommand.FAILED);
        }
        return code;
    }

    static CommandLine withCommands(List<String> names) {
        CommandLine line = new CommandLine(new Armature());
        names.forEach(name -> line.addSubcommand(command(name)));
        return line;
    }

    private static Object command(String name) {
        return switch (name) {
            case "check" -> new CheckCommand();
            case "convert" -> new ConvertCommand();
            case "plan" -> new PlanCommand();
            case "apply" -> new ApplyCommand();
            case "delete" -> new DeleteCommand();
            case "run" -> new RunCommand();
            case "status" -> new StatusCommand();
            case "simulate" -> new SimulateCommand();
            case "fake" -> new FakeCommand();
            default -> new CompletionCommand();
        };
    }
}
