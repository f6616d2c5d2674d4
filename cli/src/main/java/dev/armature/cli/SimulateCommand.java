package dev.armature.cli;

import dev.armature.batch.common.AutoScaleFormula;
import dev.armature.batch.common.FormulaFinding;
import dev.armature.batch.common.Scenario;
import dev.armature.batch.common.Simulation;
import dev.armature.batch.common.TaskLoad;
import dev.armature.batch.v20250601.Pool;
import dev.armature.core.ArmJson;
import dev.armature.core.JsonObject;
import dev.armature.core.Severity;
import dev.armature.core.Violation;
import dev.armature.files.Definition;
import dev.armature.files.DefinitionException;
import dev.armature.files.DefinitionSet;
import dev.armature.files.FileLine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "simulate",
        description = "Runs autoscale formulas over a load of tasks, and shows what each would cost.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer =
                "%nExample:%n  armature simulate eager.txt pool.json --burst 400x10m --burst 100x30m@2h --price 0.19 --svg both.svg")
final class SimulateCommand extends BaseCommand {
    private static final Pattern BURST = Pattern.compile("(\\d{1,9})x(\\w+)(?:@(\\w+))?");
    private static final Pattern STEADY = Pattern.compile("(\\d{1,9}(?:\\.\\d+)?)x(\\w+)/(\\w+)");
    private static final Pattern SCALE = Pattern.compile(
            "properties|taskSchedulingPolicy(\\.nodeFillType)?|scaleSettings(\\.autoScale.*|\\.fixedScale(\\.target.*)?)?");

    /** In bytes. Batch takes 8 KB, and the formula's own rule tells of one that is somewhat over. */
    private static final int LONGEST_FORMULA = 1 << 20;

    enum Format {
        TEXT,
        JSON
    }

    private record NamedPool(Path file, String name, Pool pool) {
        boolean scalesItself() {
            return pool.get("scaleSettings.autoScale").isPresent();
        }
    }

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description =
                    "A file with pools, of which one of fixed size is a baseline; or a formula as plain text, which gets the settings of the first pool that has a formula.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--burst",
            paramLabel = "40x10m[@2h]",
            description = "40 tasks of ten minutes, submitted at the start, or after two hours.")
    List<String> bursts = new ArrayList<>();

    @Option(
            names = "--steady",
            paramLabel = "60x10m/8h",
            description = "60 tasks of ten minutes each hour, for eight hours.")
    List<String> rates = new ArrayList<>();

    @Option(names = "--tasks", paramLabel = "FILE", description = "What az batch task list printed.")
    List<Path> taskLists = new ArrayList<>();

    @Mixin
    ScenarioOptions scenarioOptions = new ScenarioOptions();

    @Option(names = "--svg", paramLabel = "FILE", description = "Writes a picture of all the formulas.")
    @Nullable
    Path svg;

    @Option(names = "--format", paramLabel = "FORM", description = "text or json.")
    Format format = Format.TEXT;

    @Mixin
    CommonOptions common = new CommonOptions();

    private final Map<String, Simulation> simulations = new LinkedHashMap<>();
    private boolean failed;

    @Override
    int run() throws IOException {
        // Recorded jobs come first, so that a made-up load starts with the earliest of them.
        TaskLoad load = Stream.of(
                        taskLists.stream().map(TaskLoad::fromTaskList),
                        bursts.stream().map(this::burst),
                        rates.stream().map(this::steady))
                .flatMap(loads -> loads)
                .reduce(TaskLoad::plus)
                .orElseThrow(() -> mistake("Give a load, with --burst, --steady or --tasks"));
        List<Path> poolFiles = files.stream()
                .filter(file -> file.toString().matches("(?i).*\\.(jsonc?|ya?ml|bicep|bicepparam)"))
                .toList();
        DefinitionSet set = common.read(poolFiles);
        List<NamedPool> pools = poolFiles.stream()
                .distinct()
                .flatMap(file -> poolsIn(file, set).stream())
                .toList();
        Optional<NamedPool> model = pools.stream()
                .filter(NamedPool::scalesItself)
                .findFirst()
                .or(() -> pools.stream().findFirst());
        for (Path file : files) {
            if (poolFiles.contains(file)) {
                pools.stream().filter(pool -> pool.file().equals(file)).forEach(pool -> simulate(pool, load, model));
            } else {
                model.ifPresent(pool -> tell(file + " gets the slots, fill type and interval of " + pool.name()));
                simulate(file.toString(), AutoScaleFormula.parse(formulaIn(file)), like(model, load));
            }
        }
        understood();
        Map<String, Simulation> results = Simulation.overOneSpan(simulations);
        if (format == Format.TEXT) {
            results.forEach((name, result) ->
                    print(name + "\n" + result.toString().indent(2).stripTrailing()));
        } else if (!results.isEmpty()) {
            Map<String, JsonObject> byName = new LinkedHashMap<>();
            results.forEach((name, result) -> byName.put(name, JsonObject.parse(result.toJson())));
            print((byName.size() == 1 ? byName.values().iterator().next() : JsonObject.of(byName)).toJson());
        }
        if (svg != null && !results.isEmpty()) {
            savePicture(svg, Simulation.toSvg(results));
        }
        return failed ? FAILED : FINE;
    }

    private static String formulaIn(Path file) throws IOException {
        FileLine start = new FileLine(file, 1);
        try (InputStream input = Files.newInputStream(file)) {
            byte[] bytes = input.readNBytes(LONGEST_FORMULA + 1);
            if (bytes.length > LONGEST_FORMULA) {
                throw new DefinitionException(start, "the file is larger than the limit of 1 MB for a formula");
            }
            StringWriter text = new StringWriter();
            // Nothing in this reader is YAML's: it decodes text by its byte order mark.
            new YamlUnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
            return text.toString();
        } catch (NoSuchFileException e) {
            throw new DefinitionException(start, "there is no such file");
        } catch (CharacterCodingException e) {
            throw new DefinitionException(start, "this is not text, or not in UTF-8; save the file as UTF-8");
        }
    }

    private List<NamedPool> poolsIn(Path file, DefinitionSet set) {
        List<Definition> pools = set.definitions().stream()
                .filter(one ->
                        one.place().file().equals(file) && one.type().armType().equals(Pool.TYPE.armType()))
                .toList();
        if (pools.isEmpty()) {
            throw new DefinitionException(new FileLine(file, 1), "there is no pool here");
        }
        pools.forEach(this::requireKnownScale);
        // The body serves even where a part that does not matter here is unresolved.
        return pools.stream()
                .map(one -> new NamedPool(file, file + ": " + one, ArmJson.fromMap(one.body(), Pool.class)))
                .toList();
    }

    /** What lacks settings of its own gets those of one pool, so that only the formulas are compared. */
    private static Scenario.Builder like(Optional<NamedPool> model, TaskLoad load) {
        Scenario.Builder scenario = Scenario.builder(load);
        model.ifPresent(named -> scenario.pool(named.pool()));
        return scenario;
    }

    private void requireKnownScale(Definition pool) {
        pool.unresolved().forEach((path, reason) -> {
            if (decidesTheResult(path)) {
                throw new DefinitionException(
                        pool.place(path), path + " decides the result, and is not known: " + reason);
            }
        });
        for (Violation violation : pool.validate()) {
            if (violation.rule().equals("value-type") && decidesTheResult(violation.path())) {
                throw new DefinitionException(
                        pool.place(violation.path()), violation.path() + ": " + violation.message());
            }
        }
    }

    private boolean decidesTheResult(String path) {
        return switch (path) {
            case "taskSlotsPerNode" -> scenarioOptions.slots.isEmpty();
            case "scaleSettings.autoScale.evaluationInterval" -> scenarioOptions.interval.isEmpty();
            default -> SCALE.matcher(path).matches();
        };
    }

    private static AutoScaleFormula formulaOf(Pool pool) {
        return pool.get("scaleSettings.autoScale.formula")
                .map(text -> AutoScaleFormula.parse(text.toString()))
                .orElseGet(() -> AutoScaleFormula.fixed(
                        (Integer) pool.get("scaleSettings.fixedScale.targetDedicatedNodes")
                                .orElse(0),
                        (Integer) pool.get("scaleSettings.fixedScale.targetLowPriorityNodes")
                                .orElse(0)));
    }

    private void simulate(NamedPool named, TaskLoad load, Optional<NamedPool> model) {
        // A pool of fixed size has no interval.
        Scenario.Builder scenario = named.scalesItself() ? Scenario.builder(load) : like(model, load);
        simulate(named.name(), formulaOf(named.pool()), scenario.pool(named.pool()));
    }

    private void simulate(String name, AutoScaleFormula formula, Scenario.Builder scenario) {
        formula.findings().forEach(finding -> tell(name + ": " + finding));
        if (formula.findings().stream().map(FormulaFinding::severity).anyMatch(Severity.ERROR::equals)) {
            failed = true;
            return;
        }
        String distinctName = name;
        for (int number = 2; simulations.containsKey(distinctName); number++) {
            distinctName = name + " (" + number + ")";
        }
        simulations.put(distinctName, formula.simulate(scenarioOptions.applyTo(scenario)));
    }

    private TaskLoad burst(String text) {
        Matcher parts = matched(BURST, text, "--burst is such as 40x10m or 40x10m@2h");
        TaskLoad burst = TaskLoad.burst(Integer.parseInt(parts.group(1)), span(parts.group(2)));
        return parts.group(3) == null ? burst : burst.after(span(parts.group(3)));
    }

    private TaskLoad steady(String text) {
        Matcher parts = matched(STEADY, text, "--steady is such as 60x10m/8h");
        return TaskLoad.steady(Double.parseDouble(parts.group(1)), span(parts.group(2)), span(parts.group(3)));
    }

    private Matcher matched(Pattern form, String text, String advice) {
        Matcher parts = form.matcher(text);
        if (!parts.matches()) {
            throw mistake(advice + ", not '" + text + "'");
        }
        return parts;
    }

    private Duration span(String text) {
        try {
            return OptionValues.span(text);
        } catch (TypeConversionException e) {
            throw mistake("In the load, " + e.getMessage());
        }
    }
}
