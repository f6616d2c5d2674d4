package dev.armature.cli;

import dev.armature.batch.common.PoolHealth;
import dev.armature.batch.v20250601.Pool;
import dev.armature.batch.v20250601.Pools;
import dev.armature.containerservice.common.RunOutcome;
import dev.armature.containerservice.common.RunProgress;
import dev.armature.containerservice.v20260601.UpdateRun;
import dev.armature.containerservice.v20260601.UpdateRuns;
import dev.armature.core.ArmJson;
import dev.armature.core.ArmRequest;
import dev.armature.core.JsonReadException;
import dev.armature.core.Resource;
import dev.armature.core.ResourceId;
import dev.armature.core.ResourceType;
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
        boolean isId = subject.regionMatches(true, 0, "/subscriptions/", 0, 15);
        List<? extends Resource> saved = isId ? List.of() : saved(Path.of(subject));
        List<ResourceId> ids = isId
                ? List.of(ResourceId.parse(subject))
                : saved.isEmpty()
                        ? defined(Path.of(subject))
                        : saved.stream().map(Resource::id).toList();
        List<ArmRequest<? extends Resource>> reads =
                ids.stream().<ArmRequest<? extends Resource>>map(this::read).toList();
        if (svg != null && (ids.size() != 1 || !isA(UpdateRun.TYPE, ids.get(0).armType()))) {
            throw mistake("--svg draws one update run");
        }
        understood();
        boolean fine = true;
        for (int i = 0; i < ids.size(); i++) {
            shown = "";
            Resource last = watch
                    ? common.client().waitUntil(reads.get(i), StatusCommand::isOver, Duration.ofDays(30), this::show)
                    : saved.isEmpty() ? common.client().send(reads.get(i)) : saved.get(i);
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

    private static List<? extends Resource> saved(Path file) {
        for (Class<? extends Resource> type : List.of(Pool.class, UpdateRun.class)) {
            try {
                List<? extends Resource> items = ArmJson.readPage(file, type).items();
                if (items.stream().allMatch(item -> item.findId().isPresent())) {
                    return items;
                }
            } catch (JsonReadException anotherKind) {
                // Definitions says what is wrong with a file that is of no kind.
            }
        }
        return List.of();
    }

    private List<ResourceId> defined(Path file) {
        definitions.addAll(common.read(List.of(file)).definitions());
        List<ResourceId> ids = definitions.stream()
                .filter(one -> isA(Pool.TYPE, one.type().armType())
                        || isA(UpdateRun.TYPE, one.type().armType()))
                .map(one -> one.args().id(CommonOptions.subscriptionOf(one)))
                .toList();
        if (ids.isEmpty()) {
            throw mistake("There is no pool or update run in " + file);
        }
        return ids;
    }

    private ArmRequest<? extends Resource> read(ResourceId id) {
        if (isA(UpdateRun.TYPE, id.armType())) {
            return UpdateRuns.get(id);
        } else if (isA(Pool.TYPE, id.armType())) {
            return Pools.get(id);
        }
        throw mistake("Expected the id of a pool or of an update run, not of a " + id.armType());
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
            print((format == Format.JSON
                            ? progress.toJson()
                            : format == Format.TEXT ? progress.toText() : progress.toMarkdown(MOST_LINES))
                    .stripTrailing());
        } else {
            PoolHealth health = ((Pool) resource).health();
            print(format == Format.JSON ? health.toJson() : health);
        }
    }
}
