package dev.armature.cli;

import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.Pools;
import dev.armature.containerservice.common.RunOutcome;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.containerservice.v20260601.UpdateRuns;
import dev.armature.core.ArmRequest;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.ResourceType;
import dev.armature.files.DefinitionSet;
import dev.armature.files.SavedResources;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "status",
        description = "Shows a pool's health or a run's progress.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExample:%n  armature status run.json --svg run.svg")
final class StatusCommand extends BaseCommand {
    private static final int MOST_LINES = 40;
    private static final String ID_START = "/subscriptions/";

    /** A pool or a run, with its saved response if there is one. */
    private record Subject(ResourceId id, @Nullable Resource saved) {}

    enum Format {
        TEXT,
        JSON,
        MARKDOWN
    }

    @Parameters(
            paramLabel = "FILE-or-ID",
            description =
                    "A saved response, which is read offline; or a resource id or a file that defines resources, which are looked up.")
    String subject = "";

    @Option(
            names = "--watch",
            description = "Prints each change until the pool settles or the run ends, and fails if it ends badly.")
    boolean watch;

    @Option(names = "--svg", paramLabel = "FILE", description = "Writes a run's timeline.")
    @Nullable
    Path svg;

    @Option(names = "--format", paramLabel = "FORM", description = "text, json or markdown.")
    Format format = Format.TEXT;

    @Mixin
    CommonOptions common = new CommonOptions();

    /** The resource as it was last printed. */
    private Object shown = "";

    @Override
    int run() throws IOException {
        List<Subject> subjects = subjects();
        if (subjects.isEmpty()) {
            throw mistake("There is no pool or update run in " + subject);
        }
        if (svg != null
                && (subjects.size() != 1
                        || !isA(UpdateRun.TYPE, subjects.get(0).id.armType()))) {
            throw mistake("--svg draws one update run");
        }
        understood();
        boolean fine = true;
        for (Subject one : subjects) {
            shown = "";
            Resource last = latest(one);
            show(last);
            fine &= last instanceof UpdateRun run
                    ? run.progress().outcome() == RunOutcome.SUCCEEDED
                    : ((Pool) last).health().isHealthy();
            if (svg != null) {
                savePicture(svg, ((UpdateRun) last).progress().toSvg());
            }
        }
        return fine || !watch ? FINE : FAILED;
    }

    private List<Subject> subjects() {
        if (subject.regionMatches(true, 0, ID_START, 0, ID_START.length())) {
            ResourceId id = ResourceId.parse(subject);
            if (!hasStatus(id.armType())) {
                throw mistake("Expected the id of a pool or of an update run, not of a " + id.armType());
            }
            return List.of(new Subject(id, null));
        }
        Path file = Path.of(subject);
        if (SavedResources.areIn(file)) {
            return SavedResources.read(file).stream()
                    .filter(saved -> hasStatus(saved.id().armType()))
                    .map(saved -> new Subject(saved.id(), saved))
                    .toList();
        }
        DefinitionSet set = common.read(List.of(file));
        hideSecureValuesOf(set);
        return set.definitions().stream()
                .filter(one -> hasStatus(one.type().armType()))
                .map(one -> new Subject(one.args().id(CommonOptions.subscriptionOf(one)), null))
                .toList();
    }

    private Resource latest(Subject one) {
        ArmRequest<? extends Resource> read =
                isA(UpdateRun.TYPE, one.id.armType()) ? UpdateRuns.get(one.id) : Pools.get(one.id);
        if (watch) {
            return common.client().waitUntil(read, StatusCommand::isOver, Duration.ofDays(30), this::show);
        }
        return one.saved != null ? one.saved : common.client().send(read);
    }

    private static boolean hasStatus(String armType) {
        return isA(Pool.TYPE, armType) || isA(UpdateRun.TYPE, armType);
    }

    private static boolean isA(ResourceType type, String armType) {
        return type.armType().equalsIgnoreCase(armType);
    }

    private static boolean isOver(Resource resource) {
        return resource instanceof UpdateRun run
                ? run.progress().isFinished()
                : ((Pool) resource).health().state() != PoolHealth.State.RESIZING;
    }

    private void show(Resource resource) {
        if (resource.equals(shown)) {
            return;
        }
        shown = resource;
        if (resource instanceof UpdateRun run) {
            RunProgress progress = run.progress();
            String text = switch (format) {
                case TEXT -> progress.toText();
                case JSON -> progress.toJson();
                case MARKDOWN -> progress.toMarkdown(MOST_LINES);
            };
            print(text.stripTrailing());
        } else {
            PoolHealth health = ((Pool) resource).health();
            print(format == Format.JSON ? health.toJson() : health);
        }
    }
}
