package dev.armature.cli;

import dev.armature.batch.common.AccountHealth;
import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.Pools;
import dev.armature.client.ArmClient;
import dev.armature.containerservice.common.RunOutcome;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.common.UpdatePhase;
import dev.armature.containerservice.v20260601.Fleet;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.containerservice.v20260601.UpdateRuns;
import dev.armature.core.JsonReport;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.ResourceType;
import dev.armature.core.internal.Wording;
import dev.armature.core.internal.json.ReportJson;
import dev.armature.files.Definition;
import dev.armature.files.DefinitionSet;
import dev.armature.files.SavedResources;
import dev.armature.files.internal.source.ResponseReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "status",
        description = "Shows a pool's health, an account's pools, a run's progress or a fleet's runs.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample:%n  armature status run.json --svg run.svg")
final class StatusCommand extends BaseCommand {
    private static final String ACCOUNT = "Microsoft.Batch/batchAccounts";
    private static final Duration LONGEST_WATCH = Duration.ofDays(30);

    @Parameters(
            paramLabel = "FILE-or-ID",
            arity = "1..*",
            description =
                    "A saved response, which is read offline; or the id of a pool, an account, a run or a fleet, or a file that defines pools or runs, which are looked up.")
    List<String> subjects = new ArrayList<>();

    @Option(
            names = "--watch",
            description = "Prints each change until the pool settles or the run ends, and fails if it ends badly.")
    boolean watch;

    @Option(names = "--svg", paramLabel = "FILE", description = "Writes a run's timeline.")
    @Nullable
    Path svg;

    @Option(names = "--format", paramLabel = "FORM", description = "text, json or markdown.")
    OutputFormat format = OutputFormat.TEXT;

    @Mixin
    CommonOptions common = new CommonOptions();

    @Override
    int run() throws IOException {
        List<ResourceId> live = new ArrayList<>();
        List<Resource> saved = new ArrayList<>();
        List<Path> definitions = new ArrayList<>();
        for (String subject : subjects) {
            if (CommonOptions.isId(subject)) {
                ResourceId id = ResourceId.parse(subject);
                if (!hasStatus(id.armType())) {
                    return ofParent(id);
                }
                live.add(id);
            } else if (ResponseReader.holdsOnlyResponses(Path.of(subject))) {
                saved.addAll(savedIn(Path.of(subject)));
            } else {
                definitions.add(Path.of(subject));
            }
        }
        live.addAll(definedIn(definitions));
        return of(saved, live.stream().distinct().toList());
    }

    private static List<Resource> savedIn(Path file) {
        return SavedResources.read(file).stream()
                .filter(resource -> hasStatus(resource.id().armType()))
                .toList();
    }

    private List<ResourceId> definedIn(List<Path> files) {
        DefinitionSet set = common.readToDeploy(files);
        hideSecureValuesOf(set);
        return set.definitions().stream()
                .filter(definition -> hasStatus(definition.type().armType()) && !definition.isLeftToTerraform())
                .map(Definition::id)
                .toList();
    }

    private int ofParent(ResourceId id) {
        boolean isAccount = id.armType().equalsIgnoreCase(ACCOUNT);
        if (!isAccount && !isA(Fleet.TYPE, id.armType())) {
            throw mistake("Expected the id of a pool, an account, a run or a fleet, not of a " + id.armType());
        } else if (subjects.size() > 1) {
            throw mistake("Give the id of an account or a fleet by itself");
        } else if (watch || svg != null) {
            throw mistake("--watch and --svg are for a pool or a run, not for a whole account or fleet");
        }
        understood();
        ArmClient arm = common.connection.client();
        if (isAccount) {
            show(AccountHealth.read(id, arm.list(Pools.list(id)).toList(), arm::send, arm::list));
        } else {
            showRuns(arm.list(UpdateRuns.list(id)).map(UpdateRun::progress).toList());
        }
        return FINE;
    }

    private Resource read(ResourceId id) {
        return common.connection.resources().get(id);
    }

    private int of(List<Resource> saved, List<ResourceId> live) throws IOException {
        List<ResourceId> ids =
                Stream.concat(saved.stream().map(Resource::id), live.stream()).toList();
        if (ids.isEmpty()) {
            throw mistake("There is no pool or update run in " + String.join(", ", subjects));
        }
        if (svg != null && (ids.size() != 1 || !isRun(ids.get(0)))) {
            throw mistake("--svg draws one update run");
        }
        understood();
        boolean isFine = true;
        if (watch) {
            for (ResourceId id : ids) {
                isFine &= isRun(id) ? watchRun(id) : watchPool(id);
            }
        } else {
            showAll(Stream.concat(saved.stream(), live.stream().map(this::read)).toList());
        }
        return isFine ? FINE : FAILED;
    }

    private void showAll(List<Resource> resources) throws IOException {
        List<Resource> pools = resources.stream().filter(Pool.class::isInstance).toList();
        if (pools.size() == 1) {
            show(((Pool) pools.get(0)).health());
        } else if (!pools.isEmpty()) {
            show(AccountHealth.of(pools, Instant.now()));
        }
        for (Resource resource : resources) {
            if (resource instanceof UpdateRun run) {
                print(masked(RunWatch.whole(run.progress(), format)));
                draw(run.progress());
            }
        }
    }

    private boolean watchRun(ResourceId id) throws IOException {
        RunProgress last = new RunWatch(this, common.connection, format).until(id, run -> {
            RunProgress progress = run.progress();
            return progress.isFinished() || progress.phase() == UpdatePhase.NOT_STARTED;
        });
        draw(last);
        if (last.phase() == UpdatePhase.NOT_STARTED) {
            tell("The run has not been started, so there is nothing to watch. Start it with: "
                    + common.connection.command("run", "start", id.toString()));
        }
        return last.outcome() == RunOutcome.SUCCEEDED;
    }

    private boolean watchPool(ResourceId id) {
        Predicate<Pool> isOver = pool -> pool.health().state() != PoolHealth.State.RESIZING
                || pool.health().isResizeOverdue();
        AtomicReference<@Nullable Pool> shown = new AtomicReference<>();
        try (ProgressLines lines = progress()) {
            Pool last = common.connection.client().waitUntil(Pools.get(id), isOver, LONGEST_WATCH, pool -> {
                if (!pool.equals(shown.getAndSet(pool))) {
                    lines.above(() -> show(pool.health()));
                }
            });
            return last.health().isHealthy();
        }
    }

    private void draw(RunProgress run) throws IOException {
        if (svg != null) {
            savePicture(svg, run.toSvg());
        }
    }

    private void show(PoolHealth pool) {
        show(pool, Wording.oneLine(pool.name()) + ": " + pool);
    }

    private void show(AccountHealth account) {
        show(account, account.toString());
    }

    /** Those that were never started come first, and then the newest. */
    private void showRuns(List<RunProgress> all) {
        List<RunProgress> runs = all.stream()
                .sorted(Comparator.comparing(
                                (RunProgress run) -> run.startTime().orElse(Instant.MAX))
                        .reversed())
                .toList();
        String text = runs.stream()
                .map(run -> run
                        + run.target()
                                .map(target -> " (to " + Wording.oneLine(target) + ")")
                                .orElse(""))
                .collect(Collectors.joining("\n"));
        show(() -> new ReportJson().put("runs", runs).text(), runs.isEmpty() ? "The fleet has no runs." : text);
    }

    private void show(JsonReport report, String text) {
        print(masked(
                switch (format) {
                    case TEXT -> text;
                    case JSON -> report.toJson();
                    // An indented code block, which no name can end.
                    case MARKDOWN -> text.indent(4).stripTrailing();
                }));
    }

    private static boolean hasStatus(String armType) {
        return isA(Pool.TYPE, armType) || isA(UpdateRun.TYPE, armType);
    }

    private static boolean isRun(ResourceId id) {
        return isA(UpdateRun.TYPE, id.armType());
    }

    private static boolean isA(ResourceType type, String armType) {
        return type.armType().equalsIgnoreCase(armType);
    }
}
